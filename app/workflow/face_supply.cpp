#include "app/workflow/face_supply.hpp"

#include "app/workflow/timing.hpp"
#include "base/files.hpp"
#include "hiding/fingerprint.hpp"
#include "hiding/warnings.hpp"

namespace rankface::workflow {
namespace {

/// What lies farther from a range than this has next to no effect on the masks in it.
constexpr double kSecondsAroundARange = 5;
constexpr double kEveryFaceIsSure = -std::numeric_limits<double>::infinity();
constexpr std::string_view kGivenSettings = "boxes ";
/// Raise it when hiding comes to find more with the same model and options, so that `analyse` searches anew.
constexpr int kSearchRevision = 3;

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

Findings FaceSupply::analysePages(BatchItem& item, media::Source& source, Findings all) const {
    std::optional<BoxFile::Reader> boxes;
    if (boxes_) boxes = boxes_->readerFor(item.index, item.input.name, source.info());
    std::set<int> taken;
    int lastId = boxes ? boxes->highestId : 0;
    while (const PicturePtr page = source.next()) {
        item.advance(*page, source.info());
        if (page->index == 0) {
            all.size = page->size();
            checkRegions(item, all.size);
        }
        Findings found =
            boxes ? analysePhoto(boxes->facesIn(*page), kEveryFaceIsSure) : item.searchers.hider().analysePhoto(*page);
        for (Track& track : found.tracks) {
            if (taken.contains(track.id)) track.id = lastId + 1;
            taken.insert(track.id);
            lastId = std::max(lastId, track.id);
            track.sightings.front().time = page->time;
            all.tracks.push_back(std::move(track));
        }
        for (Doubt& doubt : found.doubts) {
            doubt.time = page->time;
            if (doubt.kind != Doubt::Kind::noFace || page->index == 0) all.doubts.push_back(doubt);
        }
        all.firstFrame = 0;
        all.lastFrame = page->time;
        all.pixels = hiding::hashOfFrame(page->grey(), all.pixels);
    }
    if (boxes) boxes->finish();
    all.analysedUntil = std::numeric_limits<double>::infinity();
    return withReservations(std::move(all));
}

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

void FaceSupply::Video::add(const Picture& frame, VideoAnalysis& analysis, PicturePtr next) {
    if (!std::exchange(started_, true)) supply_.checkRegions(item_, frame.size());
    if (boxes_) {
        analysis.add(frame.grey(), frame.time, boxes_->facesIn(frame));
    } else {
        item_.searchers.hider().add(frame, analysis, std::move(next));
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

Findings FaceSupply::analyse(BatchItem& item, media::Source& source, Findings earlier, media::TimeRange range,
                             const OnFrame& onFrame) const {
    const media::SourceInfo info = source.info();
    if (info.still) return analysePages(item, source, std::move(earlier));
    if (boxes_) range = {};  // Frames are counted, and every row must find its own.
    const double done = earlier.analysedUntil;
    Video video(*this, item, info);
    VideoAnalysis analysis = video.start(std::move(earlier));
    if (const double from = std::max(done, range.start - kSecondsAroundARange); from > 0) source.seek(from);
    pipeline::FrameReader reader(source, item.sourceOptions);
    while (const PicturePtr picture = reader.next()) {
        if (picture->time < done - 1e-5) continue;  // The source cannot seek.
        const std::vector<PicturePtr> upcoming = reader.upcoming();
        video.add(*picture, analysis, upcoming.empty() ? nullptr : upcoming.front());
        onFrame(*picture, [&] { return video.withTiming(analysis.soFar()); });
        item.advance(*picture, info);
        if (picture->time >= range.end + kSecondsAroundARange) break;
    }
    return video.conclude(analysis.finish());
}

}  // namespace rankface::workflow
