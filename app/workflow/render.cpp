#include "app/workflow/render.hpp"

#include "app/workflow/hiding_warnings.hpp"
#include "app/workflow/output_names.hpp"
#include "app/workflow/report_page.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "media/photo.hpp"
#include "rankface/crops.hpp"

namespace rankface::workflow {
namespace fs = std::filesystem;
namespace {

/// Sound lies a little behind the picture in a file, so reading goes on for this long past the end of a range.
constexpr double kSecondsOfSoundBehind = 1;

/// What all inputs share. With neither a project nor a supply, faces are only marked as the detector finds them.
struct RenderPlan {
    const RenderSettings& settings;
    const OutputNames& names;
    std::optional<Project> project{};
    std::optional<FaceSupply> supply{};
};

/// Makes the copy, the crops and the review of one input.
class Renderer {
public:
    Renderer(const RenderPlan& plan, BatchItem& item)
        : plan_(plan), settings_(plan.settings), names_(plan.names), item_(item) {}

    /// Nothing if the input is skipped.
    std::optional<Review> run() {
        for (const bool isPhoto : {true, false}) {
            if (settings_.skipExisting && fs::exists(names_.copyOf(item_.index, isPhoto)) &&
                !names_.isInput(names_.copyOf(item_.index, isPhoto)))
                return std::nullopt;
        }
        const std::unique_ptr<media::Source> source = openInput(item_.input.name, item_.sourceOptions);
        review_ = {item_.input.name, !source->info().still, !settings_.report.empty()};
        const fs::path copy = names_.copyOf(item_.index, !review_.isVideo);
        if (!copy.empty()) prepare(copy, names_.toFolder());
        feed_ = makeFeed(source->info());
        review_.isVideo ? renderVideo(*source, copy) : renderPhoto(source->next(), copy);
        if (feed_->project != nullptr) review_.conclude(*feed_->project, feed_->source);
        return std::move(review_);
    }

private:
    void prepare(const fs::path& file, bool makeFolder) const {
        if (names_.isInput(file)) fail("{}: the output would replace an input", file.string());
        checkMayWrite(file, item_.input.name, settings_.force);
        if (makeFolder) createFolder(file.parent_path());
    }

    std::unique_ptr<MaskFeed> makeFeed(const media::SourceInfo& info) {
        const std::string& name = item_.input.name;
        if (plan_.project) return feedOfProject(*plan_.project, finishedSourceOf(*plan_.project, name));
        if (!plan_.supply) return feedOfDetections(item_, !info.still);
        if (info.still || !isRereadable(name)) return feedOfAnalysis(item_, info, *plan_.supply, settings_.selection);

        // The analysis reads the file on its own, at the first half of the progress bar, and without its warnings.
        BatchItem first = item_;
        first.sourceOptions.cancelled = std::make_shared<std::atomic<bool>>(false);
        first.sourceOptions.onWarning = [](const std::string&) {};
        first.passes = item_.passes = 2;
        item_.pass = 1;
        // Ids count from the start of the video, so to choose by them takes all of it.
        const media::TimeRange range =
            settings_.selection.empty() && settings_.report.empty() ? settings_.range : media::TimeRange{};
        own_.setSources(
            {analyseVideo(first, *openInput(name, first.sourceOptions), *plan_.supply, {}, range, [](const auto&) {})});
        settings_.selection.applyTo(own_);
        return feedOfProject(own_, 0);
    }

    void saveCrops(const Picture& picture, std::vector<Face> faces) const {
        if (settings_.cropsFolder.empty() || faces.empty()) return;
        if (settings_.align && !faces.front().landmarks)
            faces = item_.pipeline.withLandmarks(picture, std::move(faces));
        const RgbaImage colour = picture.colour();
        for (const Face& face : faces) {
            fs::path file = names_.cropsOf(item_.index);
            file += review_.isVideo ? fmt::format("-frame{:06}-face{}.png", picture.index, face.id)
                                    : fmt::format("-face{}.png", face.id);
            if (settings_.skipExisting && fs::exists(file)) continue;
            prepare(file, true);
            media::writePhoto(file,
                              settings_.align
                                  ? alignFace(colour, face, settings_.cropSize > 0 ? settings_.cropSize : kAlignedSide)
                                  : cropFace(colour, face, settings_.cropMargin, settings_.cropSize));
        }
    }

    /// Everything for a picture but its copy. That comes last, so that a copy that exists means that all is done.
    void note(const MaskedPicture& masked) {
        ++pictures_;
        review_.see(masked, *feed_);
        saveCrops(*masked.picture, masked.faces);
    }

    void renderPhoto(const PicturePtr& picture, const fs::path& copy) {
        for (const PicturePtr& next : {picture, PicturePtr()}) {
            for (const MaskedPicture& masked : feed_->push(next)) {
                note(masked);
                if (copy.empty()) continue;
                RgbaImage pixels = picture->colour();
                paintMasks(pixels.view(), masked.masks, settings_.mask);
                media::writePhoto(copy, pixels);
            }
        }
    }

    void renderVideo(media::Source& source, const fs::path& copy) {
        const media::SourceInfo info = source.info();
        const media::TimeRange& range = settings_.range;
        const std::unique_ptr<media::VideoOutput> output =
            copy.empty() ? nullptr : media::createVideo(copy, &source, range);
        const auto pass = [&](PicturePtr picture) {
            for (const MaskedPicture& masked : feed_->push(std::move(picture))) {
                if (masked.picture->time < range.start - 1e-6 || masked.picture->time >= range.end - 1e-6) continue;
                note(masked);
                if (output)
                    output->write(*masked.picture,
                                  [&](const Canvas& canvas) { paintMasks(canvas, masked.masks, settings_.mask); });
            }
        };

        if (range.start > kSecondsOfSoundBehind) source.seek(range.start - kSecondsOfSoundBehind);
        for (PicturePtr picture; (picture = source.next()) && picture->time < range.end + kSecondsOfSoundBehind;) {
            item_.advance(*picture, info);
            pass(std::move(picture));
        }
        pass(nullptr);
        if (pictures_ == 0) fail("no frame lies between the start and the end");
        if (output) output->finish();
    }

    const RenderPlan& plan_;
    const RenderSettings& settings_;
    const OutputNames& names_;
    BatchItem& item_;
    Project own_;
    std::unique_ptr<MaskFeed> feed_;
    Review review_;
    std::int64_t pictures_ = 0;
};

void checkRenderSettings(const RenderSettings& settings, const DetectionSettings& detection) {
    if (settings.output.empty() && settings.cropsFolder.empty() && settings.report.empty())
        throw UsageError("say where to write, with -o, --crops or --report");
    if (!(settings.range.start < settings.range.end)) throw UsageError("the end must come after the start");
    if (!settings.selection.keep.empty() && !settings.selection.only.empty())
        throw UsageError("--keep and --only cannot be given together");
    if (!settings.project.empty() && !settings.boxes.empty())
        throw UsageError("--project and --from cannot be given together");
    if (!settings.report.empty() && lowerExtension(settings.report) != ".html" &&
        lowerExtension(settings.report) != ".htm")
        throw UsageError("the report's name must end in .html");
    if (!settings.align) return;
    if (settings.cropsFolder.empty()) throw UsageError("--align is for crops; name their folder with --crops");
    const auto verifier = verifierToUse(detection.loadModel(), detection.detector);
    if (!verifier || !verifier->landmarks)
        throw UsageError("--align needs landmarks, which a cascade alone does not give");
}

}  // namespace

int render(Batch batch, const RenderSettings& settings, Console& console) {
    checkRenderSettings(settings, batch.detection);
    const OutputNames names(batch.inputs, settings.output, settings.cropsFolder);
    if (names.toFolder() && media::hasMediaExtension(settings.output.string()) && !fs::is_directory(settings.output)) {
        fail<UsageError>("{}: for a folder or several inputs, the output must be a folder", settings.output.string());
    }
    if (!settings.report.empty()) {
        checkMayWrite(settings.report, "", settings.force || settings.skipExisting);
        const PendingFile writable(settings.report);  // Fails now rather than after the work.
    }
    for (const std::string& warning : warningsAbout(settings.mask)) console.warn(warning);

    RenderPlan plan{settings, names};
    std::set<std::string> failed;
    const bool usesIds = !settings.selection.empty() || !settings.report.empty();
    if (!settings.project.empty()) {
        plan.project = Project::load(settings.project);
    } else if (settings.mask.hides() || usesIds || !settings.boxes.empty()) {
        const FaceSupply& supply = plan.supply.emplace(batch, settings.boxes, console);
        // Ids run through all the inputs, so they are known only once all have been analysed.
        if (usesIds && batch.inputs.size() > 1)
            failed = analyseInto(plan.project.emplace(), {}, batch, supply, console);
    }
    if (plan.project) settings.selection.applyTo(*plan.project);
    if (!settings.mask.hides() && (plan.project || plan.supply) && !settings.output.empty())
        console.warn("the faces are only marked, and stay recognisable; --mask blur hides them");
    if (!settings.output.empty())
        removeAbandonedFiles(names.toFolder() ? settings.output : settings.output.parent_path());

    std::vector<std::optional<Review>> made(batch.inputs.size());
    failed.merge(batch.run(console, [&](BatchItem& item) {
        if (!failed.contains(item.input.name)) made[item.index] = Renderer(plan, item).run();
    }));
    std::vector<Review> reviews;
    for (std::optional<Review>& review : made) {
        if (review) reviews.push_back(std::move(*review));
    }
    if (!reviews.empty()) {
        if (!settings.report.empty()) writeFile(settings.report, reportPage(reviews));
        console.note(summaryOf(reviews));
    }
    return countOf(failed);
}

}  // namespace rankface::workflow
