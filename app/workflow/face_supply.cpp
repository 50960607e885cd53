#include "app/workflow/face_supply.hpp"

#include "app/workflow/timing.hpp"
#include "base/files.hpp"
#include "hiding/fingerprint.hpp"
#include "hiding/warnings.hpp"
#include "media/read_ahead.hpp"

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
        if (page->index == 0) checkRegions(item, all.size = page->size());
        Findings found =
            boxes ? analysePhoto(boxes->facesIn(*page), kEveryFaceIsSure) : item.searchers.hider().analysePhoto(*page);
        for (Track& track : found.tracks) {
            if (taken.contains(track.id)) track.id = lastId + 1;
            lastId = std::max(lastId, *taken.insert(track.id).first);
            track.sightings.front().time = page->time;
            all.tracks.push_back(std::move(track));
        }
        for (Doubt& doubt : found.doubts) {
            doubt.time = page->time;
            if (doubt.kind != Doubt::Kind::noFace || page->index == 0) all.doubts.push_back(doubt);
        }
        std::tie(all.firstFrame, all.lastFrame) = std::pair(0, page->time);
        all.pixels = hiding::hashOfFrame(page->grey(), all.pixels);
    }
    if (boxes) boxes->finish();
    all.analysedUntil = std::numeric_limits<double>::infinity();
    return withReservations(std::move(all));
}

FaceSupply::Video::Video(const FaceSupply& supply, BatchItem& item, const media::SourceInfo& info, Findings earlier)
    : supply_(supply),
      item_(item),
      info_(info),
      boxes_(supply.boxes_ ? std::optional(supply.boxes_->readerFor(item.index, item.input.name, info)) : std::nullopt),
      analysis_(boxes_ ? VideoAnalysis({info.frameRate, kEveryFaceIsSure, true, boxes_->highestId}, std::move(earlier))
                       : item.searchers.hider().startVideo(info.frameRate, std::move(earlier))) {}

void FaceSupply::Video::add(const Picture& frame, PicturePtr next) {
    if (!std::exchange(started_, true)) supply_.checkRegions(item_, frame.size());
    boxes_ ? analysis_.add(frame.grey(), frame.time, boxes_->facesIn(frame))
           : item_.searchers.hider().add(frame, analysis_, std::move(next));
}

Findings FaceSupply::Video::soFar() const {
    Findings findings = analysis_.soFar();
    findings.timing = timingOf(info_, item_.sourceOptions);
    return findings;
}

Findings FaceSupply::Video::finish() {
    if (boxes_) boxes_->finish();
    Findings findings = analysis_.finish();
    findings.timing = timingOf(info_, item_.sourceOptions);
    return supply_.withReservations(std::move(findings));
}

FaceSupply::Video FaceSupply::startVideo(BatchItem& item, const media::SourceInfo& info, Findings earlier) const {
    return {*this, item, info, std::move(earlier)};
}

Findings FaceSupply::analyse(BatchItem& item, media::Source& source, Findings earlier, media::TimeRange range,
                             const std::function<void(const Picture&, const Video&)>& onFrame) const {
    const media::SourceInfo info = source.info();
    if (info.still) return analysePages(item, source, std::move(earlier));
    if (boxes_) range = {};  // Frames are counted, and every row must find its own.
    const double done = earlier.analysedUntil;
    Video video = startVideo(item, info, std::move(earlier));
    if (const double from = std::max(done, range.start - kSecondsAroundARange); from > 0) source.seek(from);
    media::ReadAhead ahead(source, item.sourceOptions);
    while (const PicturePtr picture = ahead.next()) {
        if (picture->time < done - 1e-5) continue;  // The source cannot seek.
        const std::vector<PicturePtr> upcoming = ahead.upcoming();
        video.add(*picture, upcoming.empty() ? nullptr : upcoming.front());
        onFrame(*picture, video);
        item.advance(*picture, info);
        if (picture->time >= range.end + kSecondsAroundARange) break;
    }
    return video.finish();
}

}  // namespace rankface::workflow
