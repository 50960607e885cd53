#include "pipeline/render/render.hpp"

#include "base/fail.hpp"
#include "detector/search/method.hpp"
#include "hiding/warnings.hpp"
#include "media/destination.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/render/faces_of_copy.hpp"
#include "pipeline/render/renderer.hpp"
#include "pipeline/render/report_page.hpp"

namespace rankface::pipeline {
namespace fs = std::filesystem;
namespace {

void checkFramingAndVisits(const RenderSettings& settings, const Batch& batch) {
    const std::optional<Subject>& follows = settings.framing.follows;
    if (settings.output.empty() && (follows || settings.framing.mirror || settings.whenFaces))
        throw UsageError("--mirror, --auto-frame, --follow and --when-faces are for a copy; name it with -o");
    if (follows && !batch.detection.tracks()) throw UsageError("framing needs tracking, which --no-track turns off");
    if (!settings.whenFaces && settings.visitMargins != VisitMargins())
        throw UsageError("--before and --after are for --when-faces");
    const media::Destination destination(settings.output.string());
    if (settings.whenFaces && destination.isLive() && destination.kind != media::Destination::Kind::pipe)
        fail<UsageError>("--when-faces writes to a file or a pipe, since {} cannot skip any time", destination.text);
}

void checkRenderSettings(const RenderSettings& settings, const Batch& batch) {
    if (settings.output.empty() && settings.crops.folder.empty() && settings.report.empty())
        throw UsageError("say where to write, with -o, --crops or --report");
    if (settings.output == "-" && isTerminal(stdout))
        throw UsageError("standard output is a terminal; send it to a program or a file");
    if (!(settings.range.start < settings.range.end)) throw UsageError("the end must come after the start");
    if (!settings.selection.keep.empty() && !settings.selection.only.empty())
        throw UsageError("--keep and --only cannot be given together");
    if (!settings.selection.keep.empty() && !settings.hideLike.empty())
        throw UsageError("--keep and --hide-like cannot be given together");
    if (!settings.project.empty() && !settings.boxes.empty())
        throw UsageError("--project and --from cannot be given together");
    if (!settings.report.empty() && lowerExtension(settings.report) != ".html" &&
        lowerExtension(settings.report) != ".htm")
        throw UsageError("the report's name must end in .html");
    if (!settings.project.empty()) refuseSearchOptions(batch, settings.crops.align);
    const CropSettings& crops = settings.crops;
    if (crops.folder.empty() && (crops.align || crops.best > 0 || crops.every > 1 || crops.leastQuality > 0))
        throw UsageError(
            "--align, --crop-best, --crop-every and --crop-quality are for crops; name their folder with --crops");
    if (!crops.align) return;
    if (Method::of(batch.model(), batch.detection.detector)->landmarks() == nullptr)
        throw UsageError("--align needs landmarks, which a cascade alone does not give");
}

void checkDestinations(const RenderSettings& settings, const OutputNames& names, Console& console) {
    if (names.toFolder() && media::hasMediaExtension(settings.output.string()) && !fs::is_directory(settings.output))
        fail<UsageError>("{}: for a folder or several inputs, the output must be a folder", settings.output.string());
    for (const fs::path& unmasked : {settings.crops.folder, settings.report}) {
        if (settings.mask.hides() && names.liesAmongCopies(unmasked))
            fail<UsageError>("{}: it would show the faces beside the copies that hide them; name another place",
                             unmasked.string());
    }
    if (!settings.report.empty()) {
        for (const fs::path& input : {settings.project, settings.boxes})
            checkMayWrite(settings.report, input.string(), settings.force);
        const PendingFile writable(settings.report);  // Fails now rather than after the work.
    }
    if (!settings.output.empty() && !names.isLive())
        warnOfUnfinishedRecordings(names.toFolder() ? settings.output : settings.output.parent_path(), console);
}

/// Gives the plan its project or its supply. Returns the inputs whose analysis has failed.
Failures findFaces(RenderPlan& plan, const Batch& batch) {
    const RenderSettings& settings = plan.settings;
    Failures failed;
    if (!settings.project.empty() || settings.openProject) {
        plan.project = settings.openProject ? *settings.openProject : Project::load(settings.project);
        settings.selection.checkIds(*plan.project);
        settings.selection.applyTo(*plan.project);
    } else if (settings.mask.hides() || !settings.selection.empty() || !settings.report.empty() ||
               !settings.boxes.empty() || !settings.hideLike.empty()) {
        if (!settings.selection.empty() && batch.inputs.size() > 1)
            refuseIds("without a project, an id means someone else whenever the files change");
        const FaceSupply& supply = plan.supply.emplace(batch, settings.boxes, plan.console);
        plan.search = supply.blank().settings;
        // The report's ids run through all the inputs, so they are known only once all have been analysed.
        if (!settings.report.empty() && batch.inputs.size() > 1)
            failed = analyseInto(plan.project.emplace(), {}, Renew::none, batch, supply, plan.console);
    } else {
        plan.search = fmt::format("{} {}", batch.detection.digest(batch.model()), batch.detection.tracks());
    }
    return failed;
}

/// Writes the report page if one is wanted, and tells the console the summary.
void summarise(const RenderPlan& plan, const std::vector<CopyReport>& reports) {
    const RenderSettings& settings = plan.settings;
    if (!plan.sought.empty() && std::ranges::all_of(reports, &CopyReport::hidesNobody))
        plan.console.warn("nobody looks like the face of --hide-like, so every face shows");
    if (!settings.report.empty() && !reports.empty()) {
        // The page shows the faces of every input, so only those who may read all of them may read it.
        WriteOptions page{settings.force ? IfExists::replace : IfExists::refuse};
        for (const CopyReport& report : reports) page.permissions &= permissionsLike(report.name);
        writeFile(settings.report, reportPage(reports), page);
    }
    if (const std::string withheld = withheldIn(reports); !withheld.empty()) plan.console.note(withheld);
    const auto hasFailed = [](const CopyReport& report) { return report.outcome == CopyReport::Outcome::failed; };
    if (!std::ranges::all_of(reports, hasFailed)) plan.console.note(summaryOf(reports));
}

}  // namespace

int render(Batch batch, const RenderSettings& settings, Console& console) {
    checkRenderSettings(settings, batch);
    checkFramingAndVisits(settings, batch);
    const OutputNames names(batch.inputs, settings.output, settings.crops.folder);
    checkDestinations(settings, names, console);
    for (const std::string& warning : hiding::warningsAbout(settings.mask)) console.warn(warning);
    RenderPlan plan{settings, names, console, batch.inputs.size() == 1};
    if (!settings.crops.folder.empty()) plan.manifest = std::make_unique<CropManifest>(settings.crops.folder);
    for (const std::string& photo : settings.hideLike) plan.sought.push_back(Embedder({}).ofPortrait(photo));
    Failures failed = findFaces(plan, batch);
    // Whoever asks for no mask knows that faces show, unless they also say whom to hide.
    const bool meansToShowAll =
        settings.mask.kind == MaskKind::none && settings.selection.empty() && settings.hideLike.empty();
    if (!settings.mask.hides() && !meansToShowAll && (plan.project || plan.supply) && !settings.output.empty()) {
        const char* state = settings.mask.kind == MaskKind::box ? "only marked" : "left as they are";
        console.warn(fmt::format("the faces are {}, and stay recognisable; --mask blur hides them", state));
    }

    const auto prepare = [&](Searchers& searchers) {
        if (plan.project) return;
        if (plan.supply) {
            plan.supply->prepare(searchers);
        } else {
            searchers.detector();
        }
    };
    std::vector<std::optional<CopyReport>> made(batch.inputs.size());
    failed.merge(batch.run(console, prepare, [&](BatchItem& item) {
        if (!failed.contains(item.index)) made[item.index] = renderOne(plan, item);
    }));
    if (plan.manifest) plan.manifest->tidy();
    std::vector<CopyReport> reports;
    for (int index = 0; index < countOf(made); ++index) {
        if (failed.contains(index)) {
            reports.push_back(
                {.name = batch.inputs[index].name, .outcome = CopyReport::Outcome::failed, .problem = failed[index]});
        } else if (made[index]) {
            reports.push_back(std::move(*made[index]));
        }
    }
    summarise(plan, reports);
    return countOf(failed);
}

}  // namespace rankface::pipeline
