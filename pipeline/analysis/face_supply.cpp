#include "pipeline/analysis/face_supply.hpp"

#include "base/fail.hpp"
#include "base/files.hpp"
#include "hiding/fingerprint.hpp"
#include "hiding/warnings.hpp"
#include "pipeline/analysis/timing.hpp"

namespace rankface::pipeline {
namespace {

/// What lies farther from a range than this has next to no effect on the masks in it.
constexpr double kSecondsAroundARange = 5;
constexpr double kEveryFaceIsSure = -std::numeric_limits<double>::infinity();
constexpr std::string_view kGivenSettings = "boxes ";
/// Raise it when hiding comes to find more with the same model and options, so that `analyse` searches anew.
constexpr int kSearchRevision = 4;

}  // namespace

bool wereGiven(const Findings& findings) {
    return findings.settings.starts_with(kGivenSettings);
}

FaceSupply::FaceSupply(const Batch& batch, const std::filesystem::path& boxes, Console& console) : console_(console) {
    blank_.options = batch.detection.namedForSearch();
    if (!boxes.empty()) {
        if (!blank_.options.empty())
            fail<UsageError>("--from takes the place of a search, so it cannot have {}", typed(blank_.options));
        boxes_.emplace(boxes, batch.inputs, console);
        // A pipe has no fingerprint, and may give other boxes each time.
        blank_.settings =
            fmt::format("{}{}", kGivenSettings,
                        isRereadable(boxes.string()) ? fingerprintOf(boxes) : std::to_string(std::time(nullptr)));
        return;
    }
    for (const std::string& warning : hiding::warningsAbout(batch.detection, batch.model())) {
        console.warn(warning);
        narrow_ = true;
    }
    const HidingOptions options = hiding::optionsFor(batch.detection);
    DetectionSettings inEffect = batch.detection;
    inEffect.detector = options.search.detector;
    blank_.settings = fmt::format("search {} {:016x}{}", kSearchRevision, inEffect.digest(batch.model()),
                                  options.turnedFaces ? "" : " at given angles");
}

void FaceSupply::prepare(Searchers& searchers) const {
    if (!boxes_) searchers.hider();
}

void FaceSupply::checkRegions(const BatchItem& item, Size picture) const {
    if (!std::ranges::all_of(regionsOf(scopeOf(item.settings.detector), picture), &Rect::empty)) return;
    console_.warn(fmt::format("{}: the region lies outside this picture of {}x{}, so all its faces are left unsearched",
                              item.input.name, picture.width, picture.height));
}

Findings FaceSupply::withReservations(Findings findings) const {
    if (boxes_ || narrow_) findings.doubts.push_back({boxes_ ? Doubt::Kind::unchecked : Doubt::Kind::narrowSearch});
    return findings;
}

/// Analyses each page of a photo by itself, and gathers the findings as if the pages were frames.
class FaceSupply::PageSink final : public FrameSink {
public:
    PageSink(const FaceSupply& supply, BatchItem& item, const media::SourceInfo& info, Findings blank)
        : supply_(supply), item_(item), info_(info), all_(std::move(blank)) {
        if (!supply.boxes_) return;
        boxes_ = supply.boxes_->readerFor(item.index, item.input.name, info);
        highestId_ = boxes_->highestId;
    }

    void write(const MaskedPicture& masked) override {
        const Picture& page = *masked.picture;
        item_.advance(page, info_);
        const bool isFirstPage = page.index == 0;
        if (isFirstPage) {
            all_.size = page.size();
            supply_.checkRegions(item_, all_.size);
        }
        Findings found =
            boxes_ ? analysePhoto(boxes_->facesIn(page), kEveryFaceIsSure) : item_.searchers.hider().analysePhoto(page);
        for (Track& track : found.tracks) {
            track.id = unusedId(track.id);
            track.sightings.front().time = page.time;
            all_.tracks.push_back(std::move(track));
        }
        for (Doubt& doubt : found.doubts) {
            doubt.time = page.time;
            if (doubt.kind != Doubt::Kind::noFace || isFirstPage) all_.doubts.push_back(doubt);
        }
        all_.firstFrame = 0;
        all_.lastFrame = page.time;
        all_.pixels = hiding::hashOfFrame(page.grey(), all_.pixels);
    }

    Findings conclude() {
        if (boxes_) boxes_->finish();
        all_.analysedUntil = std::numeric_limits<double>::infinity();
        return supply_.withReservations(std::move(all_));
    }

private:
    /// Each page counts its ids from 1, so a later page's may be taken.
    int unusedId(int wanted) {
        const int id = takenIds_.contains(wanted) ? highestId_ + 1 : wanted;
        takenIds_.insert(id);
        highestId_ = std::max(highestId_, id);
        return id;
    }

    const FaceSupply& supply_;
    BatchItem& item_;
    const media::SourceInfo& info_;
    Findings all_;
    std::optional<BoxFile::Reader> boxes_;
    std::set<int> takenIds_;
    int highestId_ = 0;
};

FaceSupply::Video::Video(const FaceSupply& supply, BatchItem& item, const media::SourceInfo& info)
    : supply_(supply), item_(item), info_(info) {
    if (supply.boxes_) boxes_.emplace(supply.boxes_->readerFor(item.index, item.input.name, info));
}

VideoAnalysis FaceSupply::Video::start(Findings earlier) {
    if (!boxes_) return item_.searchers.hider().startVideo(info_.frameRate, std::move(earlier));
    const VideoAnalysis::Options options{.frameRate = info_.frameRate,
                                         .sureScore = kEveryFaceIsSure,
                                         .givenFaces = true,
                                         .highestGivenId = boxes_->highestId};
    return VideoAnalysis(options, std::move(earlier));
}

void FaceSupply::Video::add(const Picture& frame, VideoAnalysis& analysis) {
    if (!std::exchange(started_, true)) supply_.checkRegions(item_, frame.size());
    if (boxes_) {
        analysis.add(frame.grey(), frame.time, boxes_->facesIn(frame));
    } else {
        item_.searchers.hider().add(frame, analysis);
    }
}

Findings FaceSupply::Video::withTiming(Findings findings) const {
    findings.timing = timingOf(info_, item_.sourceOptions);
    return findings;
}

Findings FaceSupply::Video::conclude(Findings complete) {
    if (boxes_) boxes_->finish();
    return supply_.withReservations(withTiming(std::move(complete)));
}

/// Adds each frame of a video to its analysis, up to the first frame at `until`.
class FaceSupply::VideoSink final : public FrameSink {
public:
    VideoSink(const FaceSupply& supply, BatchItem& item, const media::SourceInfo& info, Findings earlier, double until,
              const OnFrame& onFrame)
        : item_(item),
          info_(info),
          until_(until),
          onFrame_(onFrame),
          video_(supply, item, info),
          analysis_(video_.start(std::move(earlier))) {}

    void write(const MaskedPicture& masked) override {
        const Picture& frame = *masked.picture;
        video_.add(frame, analysis_);
        onFrame_(frame, [&] { return video_.withTiming(analysis_.soFar()); });
        item_.advance(frame, info_);
        hasReachedEnd_ = frame.time >= until_;
    }
    [[nodiscard]] bool hasHadEnough() const override { return hasReachedEnd_; }

    Findings conclude() { return video_.conclude(analysis_.finish()); }

private:
    BatchItem& item_;
    const media::SourceInfo& info_;
    double until_;
    const OnFrame& onFrame_;
    Video video_;
    VideoAnalysis analysis_;
    bool hasReachedEnd_ = false;
};

Findings FaceSupply::analyse(BatchItem& item, media::Source& source, Findings earlier, media::TimeRange range,
                             const OnFrame& onFrame) const {
    const media::SourceInfo info = source.info();
    if (info.still) {
        PageSink pages(*this, item, info, std::move(earlier));
        FrameReader reader(source, item.sourceOptions);
        readInto(pages, reader);
        return pages.conclude();
    }
    // Given boxes may name their frames by number, and each must find its frame, so the whole video is read.
    if (boxes_) range = {};
    const double from = range.start - kSecondsAroundARange;
    VideoSink frames(*this, item, info, std::move(earlier), range.end + kSecondsAroundARange, onFrame);
    if (from > 0) source.seek(from);
    FrameReader reader(source, item.sourceOptions);
    readInto(frames, reader);
    return frames.conclude();
}

}  // namespace rankface::pipeline
