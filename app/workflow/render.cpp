#include "app/workflow/render.hpp"

#include "app/workflow/hiding_warnings.hpp"
#include "app/workflow/output_names.hpp"
#include "app/workflow/report_page.hpp"
#include "app/workflow/video_copy.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/pipes.hpp"
#include "media/photo.hpp"
#include "media/photo_copy.hpp"
#include "media/photo_file.hpp"
#include "rankface/crops.hpp"

namespace rankface::workflow {
namespace fs = std::filesystem;
namespace {

/// What all inputs share. With neither a project nor a supply, faces are only marked as the detector finds them.
struct RenderPlan {
    const RenderSettings& settings;
    const OutputNames& names;
    Console& console;
    bool onlyInput = false;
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
        if (settings_.skipExisting && !names_.isLive() && (isDone(true) || isDone(false))) return std::nullopt;
        const std::unique_ptr<media::Source> source = openInput(item_.input.name, item_.sourceOptions);
        review_ = {item_.input.name, !source->info().still, !settings_.report.empty()};
        pages_ = source->info().pages;
        const fs::path copy = names_.copyOf(item_.index, !review_.isVideo);
        if (!copy.empty() && !names_.isLive()) prepare(copy, names_.toFolder());
        feed_ = makeFeed(*source);
        review_.isVideo ? renderVideo(*source, copy) : renderPhoto(*source, copy);
        if (feed_->project != nullptr) review_.conclude(*feed_->project, feed_->source);
        return std::move(review_);
    }

private:
    [[nodiscard]] bool isDone(bool isPhoto) const {
        const fs::path copy = names_.copyOf(item_.index, isPhoto);
        return fs::exists(copy) && !names_.isInput(copy) && isOwn(copy);
    }

    /// For a file that exists. With --force, one that may be another input's is written again.
    [[nodiscard]] bool isOwn(const fs::path& file) const {
        if (names_.isContested(item_.index) && !settings_.force) {
            fail("{} may have been made of another input of the same name; add --force to write it again",
                 file.string());
        }
        return !names_.isContested(item_.index);
    }

    void prepare(const fs::path& file, bool makeFolder) const {
        if (names_.isInput(file)) fail("{}: the output would replace an input", file.string());
        checkMayWrite(file, item_.input.name, settings_.force);
        if (makeFolder) createFolder(file.parent_path());
    }

    [[nodiscard]] media::CopyOptions copyOptions() const {
        media::CopyOptions options = settings_.copy;
        options.ifExists = settings_.force ? IfExists::replace : IfExists::refuse;
        return options;
    }

    std::unique_ptr<MaskFeed> makeFeed(media::Source& source) {
        const media::SourceInfo& info = source.info();
        const std::string& name = item_.input.name;
        if (plan_.project) return feedOfProject(*plan_.project, finishedSourceOf(*plan_.project, name));
        if (!plan_.supply) return feedOfDetections(item_, !info.still);
        if (!info.still && !isRereadable(name))
            return feedOfAnalysis(item_, info, *plan_.supply, settings_.selection,
                                  names_.isLive() && isLiveSource(name, info));
        own_.setSources({info.still ? plan_.supply->analysePhoto(item_, source) : analyseFirst(*plan_.supply)});
        if (info.still) source.seek(0);
        settings_.selection.applyTo(own_);
        return feedOfProject(own_, 0);
    }

    Findings analyseFirst(const FaceSupply& supply) {
        // The analysis reads the file on its own, at the first half of the progress bar, and without its warnings.
        BatchItem first = item_;
        first.sourceOptions.cancelled = std::make_shared<std::atomic<bool>>(false);
        first.sourceOptions.onWarning = [](const std::string&) {};
        first.passes = item_.passes = 2;
        item_.pass = 1;
        // Ids count from the start of the video, so to choose by them takes all of it.
        const media::TimeRange range =
            settings_.selection.empty() && settings_.report.empty() ? settings_.range : media::TimeRange{};
        return analyseVideo(first, *openInput(item_.input.name, first.sourceOptions), supply, {}, range,
                            [](const auto&) {});
    }

    void saveCrops(const Picture& picture, std::vector<Face> faces) const {
        if (settings_.cropsFolder.empty() || faces.empty()) return;
        if (settings_.align && !faces.front().landmarks)
            faces = item_.pipeline.withLandmarks(picture, std::move(faces));
        const RgbaImage colour = picture.colour();
        for (const Face& face : faces) {
            fs::path file = names_.cropsOf(item_.index);
            if (review_.isVideo) file += fmt::format("-frame{:06}", picture.index);
            if (pages_ > 1) file += fmt::format("-page{}", picture.index + 1);
            file += fmt::format("-face{}.png", face.id);
            if (settings_.skipExisting && fs::exists(file) && isOwn(file)) continue;
            prepare(file, true);
            media::writePhoto(file,
                              settings_.align
                                  ? alignFace(colour, face, settings_.cropSize > 0 ? settings_.cropSize : kAlignedSide)
                                  : cropFace(colour, face, settings_.cropMargin, settings_.cropSize),
                              copyOptions().ifExists);
        }
    }

    /// Everything for a picture but its copy. That comes last, so that a copy that exists means that all is done.
    void note(const MaskedPicture& masked) {
        review_.see(masked, *feed_);
        saveCrops(*masked.picture, masked.faces);
    }

    /// On a pipe, a photo keeps its own format unless another is chosen.
    [[nodiscard]] std::string_view formatOfCopy(const fs::path& copy, const Picture& first) const {
        if (!settings_.copy.container.empty())
            return media::requireFormatOfName("--container." + settings_.copy.container);
        if (!names_.isLive() || media::isPhotoName(copy)) return media::requireFormatOfName(copy);
        const auto* photo = dynamic_cast<const media::PhotoPicture*>(&first);
        const std::string_view own = photo != nullptr ? photo->file().format() : "";
        return own.empty() || media::formatOfName(fmt::format("photo.{}", own)).empty() ? "PNG" : own;
    }

    void renderPhoto(media::Source& source, const fs::path& copy) {
        const auto nextPage = [&]() -> media::PaintedPage {
            const MaskedPicture masked = feed_->push(source.next()).at(0);
            note(masked);
            if (masked.masks.faces.empty() && masked.masks.areas.empty()) return {masked.picture, nullptr};
            return {masked.picture,
                    [this, masks = masked.masks](const Canvas& canvas) { paintMasks(canvas, masks, settings_.mask); }};
        };
        if (copy.empty()) {
            for (int page = 0; page < pages_; ++page) nextPage();
            return;
        }
        const media::Destination destination(copy.string());
        if (destination.isLive() && destination.kind != media::Destination::Kind::pipe)
            fail("a photo can be written to a file or a pipe, but not to {}", destination.text);
        const std::string_view format = formatOfCopy(copy, *source.next());
        source.seek(0);
        const std::string bytes = media::copyOfPhoto(format, pages_, nextPage, copyOptions());
        destination.isLive() ? PipeWriter(copy, false).writeAll(bytes) : writeFile(copy, bytes, copyOptions().ifExists);
    }

    void renderVideo(media::Source& source, const fs::path& copy) {
        media::SourceInfo info = source.info();
        info.live = isLiveSource(item_.input.name, info);
        std::unique_ptr<media::VideoOutput> output;
        if (!copy.empty()) {
            output = media::createVideo(media::Destination(copy.string()),
                                        {copyOptions(), info, settings_.range, info.live, item_.sourceOptions.threads,
                                         item_.sourceOptions.onWarning});
            if (settings_.mask.hides() && settings_.copy.keepSubtitles) {
                for (const std::string& track : info.subtitles)
                    plan_.console.warn(
                        fmt::format("{}: the subtitles in {} may tell names or places; --no-subtitles drops them",
                                    item_.input.name, track));
            }
        }
        VideoCopy video{
            item_, source, *feed_, output.get(), settings_.mask, settings_.range, [this](const MaskedPicture& masked) {
                note(masked);
            }};
        try {
            video.run();
        } catch (const Interrupted&) {
            if (!video.finished || !plan_.onlyInput) throw;
            forgetInterrupt();  // That is how a recording ends.
        } catch (const Error&) {
            if (video.finished && output && !names_.isLive())
                plan_.console.note(fmt::format("{} holds the recording up to the failure", copy.string()));
            throw;
        }
        if (names_.isLive()) plan_.console.note(video.delivery.text());
    }

    const RenderPlan& plan_;
    const RenderSettings& settings_;
    const OutputNames& names_;
    BatchItem& item_;
    Project own_;
    std::unique_ptr<MaskFeed> feed_;
    Review review_;
    int pages_ = 1;
};

void checkRenderSettings(const RenderSettings& settings, const DetectionSettings& detection) {
    if (settings.output.empty() && settings.cropsFolder.empty() && settings.report.empty())
        throw UsageError("say where to write, with -o, --crops or --report");
    if (settings.output == "-" && isTerminal(stdout))
        throw UsageError("standard output is a terminal; send it to a program or a file");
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

    RenderPlan plan{settings, names, console, batch.inputs.size() == 1};
    std::set<std::string> failed;
    const bool usesIds = !settings.selection.empty() || !settings.report.empty();
    if (!settings.project.empty() || settings.openProject) {
        plan.project = settings.openProject ? *settings.openProject : Project::load(settings.project);
    } else if (settings.mask.hides() || usesIds || !settings.boxes.empty()) {
        const FaceSupply& supply = plan.supply.emplace(batch, settings.boxes, console);
        // Ids run through all the inputs, so they are known only once all have been analysed.
        if (usesIds && batch.inputs.size() > 1)
            failed = analyseInto(plan.project.emplace(), {}, batch, supply, console);
    }
    if (plan.project) settings.selection.applyTo(*plan.project);
    if (!settings.mask.hides() && (plan.project || plan.supply) && !settings.output.empty())
        console.warn("the faces are only marked, and stay recognisable; --mask blur hides them");

    std::vector<std::optional<Review>> made(batch.inputs.size());
    failed.merge(batch.run(console, [&](BatchItem& item) {
        if (!failed.contains(item.input.name)) made[item.index] = Renderer(plan, item).run();
    }));
    std::vector<Review> reviews;
    for (std::optional<Review>& review : made) {
        if (review) reviews.push_back(std::move(*review));
    }
    if (!reviews.empty()) {
        if (!settings.report.empty())
            writeFile(settings.report, reportPage(reviews),
                      settings.force || settings.skipExisting ? IfExists::replace : IfExists::refuse);
        console.note(summaryOf(reviews));
    }
    return countOf(failed);
}

}  // namespace rankface::workflow
