#include "app/workflow/renderer.hpp"

#include <fmt/ranges.h>

#include "app/workflow/analyse.hpp"
#include "app/workflow/hide_like.hpp"
#include "app/workflow/made_files.hpp"
#include "app/workflow/video_copy.hpp"
#include "base/fail.hpp"
#include "base/pipes.hpp"
#include "hiding/sightings.hpp"
#include "media/photo_copy.hpp"
#include "media/photo_file.hpp"

namespace rankface::workflow {
namespace fs = std::filesystem;
namespace {

std::string textOf(const MaskStyle& mask) {
    return fmt::format("{} {} {} {} {}", static_cast<int>(mask.kind), static_cast<int>(mask.shape), marginOf(mask),
                       mask.strength, mask.colour);
}

/// Of everything in a project that decides a source's masks.
std::uint64_t digestOfMasks(const Project& project, int source) {
    std::uint64_t hash = 0;
    for (const Track& track : project.tracks(source)) {
        hash = stableHash(fmt::format("{} {} {} {} {}", track.id, project.isKept(track.id), project.isMixedUp(track.id),
                                      track.still, textOf(project.styleOf(track.id).value_or(MaskStyle()))),
                          hash);
        for (const Sighting& at : track.sightings)
            hash = stableHash(fmt::format("{} {}", std::array{at.time, at.x, at.y, at.w, at.h, at.angle},
                                          at.evidence == Evidence::mixed),
                              hash);
    }
    return hash;
}

class Renderer {
public:
    Renderer(const RenderPlan& plan, BatchItem& item)
        : plan_(plan),
          settings_(plan.settings),
          names_(plan.names),
          item_(item),
          name_(item.input.name),
          stamp_(name_) {}

    CopyReport run() {
        report_ = {name_, false, !settings_.report.empty()};
        if (plan_.project) {
            source_ = finishedSourceOf(*plan_.project, item_);
            if (!plan_.supply) warnAboutFindings(plan_.project->sources()[source_], plan_.console);
        }
        cacheKey_ = cacheKey();
        const bool skipped =
            !names_.isLive() && (isDone(names_.copyOf(item_.index, true)) || isDone(names_.copyOf(item_.index, false)));
        if (!settings_.output.empty())
            report_.outcome = skipped ? CopyReport::Outcome::skipped : CopyReport::Outcome::written;
        report_.hides = !settings_.output.empty() && settings_.mask.hides();
        if (skipped && !report_.wantsThumbnails) return std::move(report_);

        std::unique_ptr<media::Source> source = openInput(item_.input.address, item_.sourceOptions);
        report_.isVideo = !source->info().still;
        pages_ = source->info().pages;
        const fs::path copy = skipped ? "" : names_.copyOf(item_.index, !report_.isVideo);
        const bool toFile = !copy.empty() && !names_.isLive();
        if (toFile) prepare(copy, names_.toFolder());
        chooseFaces(*source);
        if (plan_.manifest)
            crops_.emplace(settings_.crops, *plan_.manifest, name_, names_.cropsOf(item_.index),
                           [this](const fs::path& file, RgbaView pixels) { writeCrop(file, pixels); });
        if (report_.isVideo) {
            renderVideo(*source, copy);
        } else {
            renderPhoto(*source, copy);
        }
        if (crops_) crops_->finish();
        if (toFile) noteMade(copy, cacheKey_);
        if (project_ != nullptr) {
            report_.conclude(*project_, source_);
            if (report_.wantsThumbnails && readsTwice_) report_.embedPeople(*project_, source_, embedder());
        }
        if (report_.hides) warnAboutMasks();
        for (const CopyReport::Place& place : report_.places.value_or(std::vector<CopyReport::Place>())) {
            if (place.doubt.kind == Doubt::Kind::lookalike)
                plan_.console.warn(fmt::format("{}: {}", name_, describe(place.doubt)));
        }
        if (report_.isVideo && !settings_.selection.only.empty() && plan_.sought.empty() &&
            report_.people.size() > settings_.selection.only.size())
            plan_.console.warn(name_ +
                               ": someone who comes back into the picture gets a new id, which --only leaves visible");
        return std::move(report_);
    }

private:
    /// Says where the copy does not have the masks that the user has asked for.
    void warnAboutMasks() const {
        for (const auto& [id, person] : report_.people) {
            if (person.mixedUpTimes.empty()) continue;
            plan_.console.warn(fmt::format("{}: person {} is kept, but hidden from {}, where it may be someone else",
                                           name_, id, describeTimes(person.mixedUpTimes)));
        }
        if (project_ == nullptr) return;
        const media::TimeRange& range = settings_.range;
        for (const Track& track : project_->tracks(source_)) {
            const bool isInRange = track.start() >= range.start && track.end() < range.end - hiding::kSameTime;
            if (!isInRange || report_.people.contains(track.id)) continue;
            plan_.console.warn(fmt::format("{}: the mask of person {} at {} s lies in no frame, and hides nothing",
                                           name_, track.id, track.start()));
        }
    }

    /// See made_files.hpp.
    [[nodiscard]] std::uint64_t cacheKey() const {
        const media::CopyOptions& copy = settings_.copy;
        const CropSettings& crops = settings_.crops;
        const std::optional<double>& rate = item_.sourceOptions.frameRate;
        return stableHash(fmt::format(
            "{}{} {} {} {} {} {} {} {} {}", rate ? fmt::format("{} ", *rate) : "", stamp_.size, stamp_.written,
            plan_.search.empty() && plan_.project ? std::to_string(digestOfMasks(*plan_.project, source_))
                                                  : plan_.search,
            settings_.selection.keep, settings_.selection.only, std::pair(textOf(settings_.mask), plan_.sought),
            std::pair(settings_.range.start, settings_.range.end),
            std::tuple(copy.quality.value_or(0), copy.keepMetadata, copy.keepSubtitles, copy.container, copy.codec),
            std::tuple(crops.margin, crops.size, crops.align, crops.best, crops.every, crops.leastQuality)));
    }

    /// Whether --skip-existing passes over a file. With --force, one that was made in another way is written again.
    [[nodiscard]] bool isDone(const fs::path& file) const {
        if (!settings_.skipExisting || !fs::exists(file) || names_.isInput(file)) return false;
        const bool isOwn = isRereadable(name_) && cacheKeysOf(file).contains(cacheKey_);
        if (!isOwn && !settings_.force)
            fail(
                "{} exists, but is not known to have been made of this input with these settings; add --force to write "
                "it again",
                file.string());
        return isOwn;
    }

    void prepare(const fs::path& file, bool makeFolder) const {
        if (names_.isInput(file)) fail("{}: the output would replace an input", file.string());
        for (const fs::path& input : {settings_.project, settings_.boxes, fs::path(name_)})
            checkMayWrite(file, input.string(), settings_.force);
        if (makeFolder) createFolder(file.parent_path());
    }

    [[nodiscard]] WriteOptions writeOptions() const {
        return {settings_.force ? IfExists::replace : IfExists::refuse, permissionsLike(name_)};
    }

    media::CopyOptions copyOptions() {
        media::CopyOptions options = settings_.copy;
        options.file = writeOptions();
        options.onLosses = [this](const media::Losses& losses) {
            report_.losses = losses;
            if (!losses.lost.empty()) plan_.console.warn(fmt::format("{}: {}", name_, losses.lostText()));
        };
        return options;
    }

    /// The one place that decides where the faces of a copy come from.
    void chooseFaces(media::Source& source) {
        const media::SourceInfo& info = source.info();
        if (!plan_.project && !plan_.supply) {
            faces_ = item_.detectedFaces(info);
            return;
        }
        readsTwice_ = info.access == media::Access::file;
        checkLookalikesCanBeSought();
        if (plan_.project) return takeFacesFrom(*plan_.project, source_);

        const Selection& selection = settings_.selection;
        if (!selection.empty() && info.pages > 1) refuseIds("each page of " + name_ + " has ids of its own");
        if (info.still) {
            own_.setSources({plan_.supply->analyse(item_, source, plan_.supply->blank(), {}, {})});
            source.seek(0);
        } else if (!readsTwice_ || !analyseFirst(*plan_.supply)) {
            return analyseWhileCopying(*plan_.supply, info);
        }
        selection.checkIds(own_);
        selection.applyTo(own_);
        takeFacesFrom(own_, 0);
    }

    void checkLookalikesCanBeSought() const {
        if (!plan_.sought.empty() && !readsTwice_) fail("--hide-like needs a finished file, which can be read twice");
    }

    void takeFacesFrom(const Project& project, int source) {
        project_ = &project;
        source_ = source;
        if (!plan_.sought.empty()) {
            own_ = hidingLookalikes(project, source, name_, plan_.sought, settings_.selection.only, embedder());
            project_ = &own_;
            source_ = 0;
        }
        report_.expectPlaces(*project_, source_);
        faces_ = std::make_unique<pipeline::ProjectFaces>(*project_, source_);
    }

    void analyseWhileCopying(const FaceSupply& supply, const media::SourceInfo& info) {
        using pipeline::AnalysedFaces;
        readsTwice_ = false;
        checkLookalikesCanBeSought();
        const Selection& selection = settings_.selection;
        if (!selection.empty())
            plan_.console.warn(name_ +
                               ": the ids of a stream are not known yet, so the wrong people may be left visible");
        FaceSupply::Video& video = passingVideo_.emplace(supply, item_, info);
        const bool cannotWait = names_.isLive() && info.isLive();
        auto faces = std::make_unique<AnalysedFaces>(
            video.start(supply.blank()),
            [&video](const Picture& frame, VideoAnalysis& analysis) { video.add(frame, analysis); },
            cannotWait ? AnalysedFaces::Delay::none : AnalysedFaces::Delay::untilFinal,
            [&selection](int id) { return selection.keeps(id); });
        passingFaces_ = faces.get();
        faces_ = std::move(faces);
    }

    /// Makes a project of what `analyseWhileCopying` has found, for the summary and the report.
    void concludePassingVideo() {
        if (!passingVideo_ || !passingFaces_->findings()) return;
        own_.setSources({passingVideo_->conclude(passingFaces_->findings().value_or(Findings()))});
        settings_.selection.applyTo(own_);
        settings_.selection.checkIds(own_);
        project_ = &own_;
        source_ = 0;
    }

    Embedder& embedder() {
        if (!embedder_) embedder_.emplace(item_.sourceOptions, item_.isStopped);
        return *embedder_;
    }

    /// False if the file is still being written. It is then searched anew as it is copied, as a stream is.
    bool analyseFirst(const FaceSupply& supply) {
        // The analysis reads the file on its own, at the first half of the progress bar, and without its warnings.
        BatchItem first = item_;
        first.sourceOptions.cancelled = std::make_shared<std::atomic<bool>>(false);
        first.sourceOptions.onWarning = [](const std::string&) {};
        first.passes = 2;
        item_.passes = 2;
        item_.pass = 1;
        // Ids count from the start of the video, so to choose by them takes all of it.
        const Selection& selection = settings_.selection;
        const media::TimeRange range =
            selection.empty() && settings_.report.empty() ? settings_.range : media::TimeRange{};
        IdCheck ids(selection);
        const auto onFrame = [&](const Picture& frame, const std::function<Findings()>& /*soFar*/) {
            if (!selection.empty() && supply.searches()) ids.see(frame.time, item_.searchers.search().track(frame));
        };
        const auto analyse = [&] {
            *first.sourceOptions.cancelled = false;
            return supply.analyse(first, *openInput(name_, first.sourceOptions), supply.blank(), range, onFrame);
        };
        Findings findings = analyse();
        // Its seek may have passed over another step back. Now that one is known, it decodes from the start.
        if (range.start > 0 && first.sourceOptions.timestampFaults->stepsBack) findings = analyse();
        own_.setSources({std::move(findings)});
        if (const std::optional<int> id = ids.firstMismatch(own_))
            refuseIds(fmt::format("{}: to hiding, the id {} is not the face that it is to `detect`", name_, *id));
        if (FileStamp(name_) == stamp_) return true;
        plan_.console.warn(name_ + ": the file is still being written, and the copy has only what is there now");
        return false;
    }

    void writeCrop(const fs::path& file, RgbaView pixels) const {
        if (isDone(file)) return;
        prepare(file, true);
        media::writePhoto(file, pixels, writeOptions());
        noteMade(file, cacheKey_);
    }

    void saveCrops(const Picture& picture, std::vector<Face> faces) {
        if (!crops_ || faces.empty() || !crops_->wants(picture, report_.isVideo)) return;
        if (!faces.front().landmarks) faces = item_.searchers.search().withLandmarks(picture, std::move(faces));
        crops_->add(picture, faces,
                    report_.isVideo ? fmt::format("-frame{:06}", picture.index)
                    : pages_ > 1    ? fmt::format("-page{}", picture.index + 1)
                                    : "");
    }

    /// Everything for a picture but its copy. A copy is noted as made last of all, so one that is known means that all
    /// is done.
    void note(const pipeline::MaskedPicture& masked) {
        if (readsTwice_ && FileStamp(name_) != stamp_)
            fail("the file has changed since it was searched; wait until it is finished");
        if (readsTwice_ && item_.sourceOptions.timestampFaults->stepsBack) {
            const std::optional<Timing>& timing = project_->sources()[source_].timing;
            if (!timing || !timing->stepsBack)
                fail(
                    "its timestamps step back where the search did not see it; run `rankface analyse`, and use "
                    "--project");
        }
        report_.see(masked);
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
            const pipeline::MaskedPicture masked = faces_->push(source.next(), {}).at(0);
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
        if (destination.isLive()) {
            PipeWriter(copy, false).writeAll(bytes);
        } else {
            writeFile(copy, bytes, writeOptions());
        }
    }

    void renderVideo(media::Source& source, const fs::path& copy) {
        const media::SourceInfo& info = source.info();
        std::unique_ptr<media::VideoOutput> output;
        if (!copy.empty()) {
            output = media::createVideo(media::Destination(copy.string()), {.copy = copyOptions(),
                                                                            .source = info,
                                                                            .range = settings_.range,
                                                                            .lowLatency = info.isLive(),
                                                                            .threads = item_.sourceOptions.threads,
                                                                            .recording = info.passesOnce(),
                                                                            .tls = item_.sourceOptions.tls});
            if (settings_.mask.hides() && settings_.copy.keepSubtitles) {
                for (const std::string& track : info.subtitles)
                    plan_.console.warn(fmt::format(
                        "{}: the subtitles in {} may tell names or places; --no-subtitles drops them", name_, track));
            }
        }
        VideoCopy video({.item = item_,
                         .source = source,
                         .faces = *faces_,
                         .output = output.get(),
                         .style = settings_.mask,
                         .range = settings_.range,
                         .onFrame = [this](const pipeline::MaskedPicture& masked) { note(masked); }});
        try {
            try {
                video.run();
            } catch (const Interrupted&) {
                if (!video.finished() || !plan_.onlyInput) throw;
                forgetInterrupt();  // Ctrl-C is the usual end of a recording, and no failure.
            }
            concludePassingVideo();
        } catch (const OutputClosed&) {
            throw;
        } catch (const std::exception&) {
            noteDropped(plan_.console, name_, video.dropped(), video.written());
            if (!output || names_.isLive()) throw;
            output.reset();
            if (video.finished()) plan_.console.note(fmt::format("{} holds what was recorded", copy.string()));
            warnOfUnfinishedRecordings(copy.parent_path(), plan_.console);
            throw;
        }
        if (names_.isLive()) {
            plan_.console.note(video.describeDelivery());
        } else {
            noteDropped(plan_.console, name_, video.dropped(), video.written());
        }
    }

    const RenderPlan& plan_;
    const RenderSettings& settings_;
    const OutputNames& names_;
    BatchItem& item_;
    const std::string& name_;
    const FileStamp stamp_;             ///< From before anything was read.
    const Project* project_ = nullptr;  ///< The one behind the masks. It is null if there is none, or none yet.
    int source_ = 0;                    ///< In that project, and until then in the plan's.
    std::uint64_t cacheKey_ = 0;
    bool readsTwice_ = false;  ///< The masks come from another reading of the file than the pictures do.
    Project own_;
    std::optional<FaceSupply::Video> passingVideo_;  ///< Set if the video is analysed while it is copied.
    const pipeline::AnalysedFaces* passingFaces_ = nullptr;
    std::unique_ptr<pipeline::FaceSource> faces_;
    std::optional<CropSaver> crops_;
    std::optional<Embedder> embedder_;
    CopyReport report_;
    int pages_ = 1;
};

}  // namespace

CopyReport renderOne(const RenderPlan& plan, BatchItem& item) {
    return Renderer(plan, item).run();
}

void refuseIds(std::string_view cause) {
    fail<UsageError>(
        "{}; run `rankface analyse SOURCE -o p.json`, and then `rankface render SOURCE --project p.json "
        "--keep ID`, with the ids that --report or `detect --project` shows",
        cause);
}

void warnOfUnfinishedRecordings(const fs::path& folder, Console& console) {
    for (const fs::path& file : unfinishedRecordings(folder))
        console.warnOnce(
            fmt::format("{} is a recording that was broken off; rename it to keep it, or delete it", file.string()));
}

}  // namespace rankface::workflow
