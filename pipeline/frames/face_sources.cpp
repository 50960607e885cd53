#include "pipeline/frames/face_sources.hpp"

#include <utility>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "hiding/sightings.hpp"
#include "imaging/boxes.hpp"

namespace rankface::pipeline {

namespace {

bool followsCutIn(const Findings& findings, const Picture& picture) {
    const auto cut = std::ranges::lower_bound(findings.cuts, picture.time - hiding::kSameTime);
    return picture.photoPage() != nullptr || (cut != findings.cuts.end() && *cut <= picture.time + hiding::kSameTime);
}

}  // namespace

MaskedPicture withMasksOn(PicturePtr picture, const std::vector<Face>& faces) {
    const bool isPage = picture->photoPage() != nullptr;
    return {.picture = std::move(picture), .faces = faces, .masks = {.faces = faces}, .followsCut = isPage};
}

std::vector<MaskedPicture> DetectedFaces::push(PicturePtr picture) {
    detector_.submit(picture);
    submitted_.push_back(std::move(picture));
    return collectAllBut(access_ == media::Access::file ? detector_.lookAhead() : 0);
}

std::vector<MaskedPicture> DetectedFaces::collectAllBut(int newest) {
    std::vector<MaskedPicture> collected;
    while (countOf(submitted_) > newest) {
        PicturePtr oldest = std::move(submitted_.front());
        submitted_.pop_front();
        collected.push_back(withMasksOn(std::move(oldest), detector_.collect()));
    }
    return collected;
}

std::vector<MaskedPicture> TrackedFaces::push(PicturePtr picture) {
    const std::vector<Face> faces = tracker_.facesIn(*picture);
    MaskedPicture masked = withMasksOn(std::move(picture), faces);
    masked.followsCut = tracker_.isAtCut();
    return {std::move(masked)};
}

std::vector<MaskedPicture> UnsearchedFaces::push(PicturePtr picture) {
    const Box whole = toBox({0, 0, picture->size().width, picture->size().height});
    return {{.picture = std::move(picture), .faces = {}, .masks = {.faces = {}, .areas = {whole}}}};
}

std::vector<MaskedPicture> ProjectFaces::push(PicturePtr picture) {
    const double time = picture->time;
    const Findings& findings = project_.sources()[source_];
    if (!findings.covers(time)) fail("the frame at {:.3f} s was not there when the file was searched", time);
    const Size size = picture->size();
    const bool isFirst = time <= findings.firstFrame + hiding::kSameTime;
    if (isFirst && findings.size.area() > 0 && findings.size != size) {
        fail("its pictures are {}x{}, but were {}x{} when they were searched", size.width, size.height,
             findings.size.width, findings.size.height);
    }
    return {{.picture = picture,
             .faces = project_.facesAt(source_, time),
             .masks = project_.masksAt(source_, time),
             .followsCut = followsCutIn(findings, *picture)}};
}

AnalysedFaces::AnalysedFaces(VideoAnalysis analysis, AddFrame addFrame, Delay delay, hiding::IsKept isKept)
    : analysis_(std::move(analysis)), addFrame_(std::move(addFrame)), delay_(delay), isKept_(std::move(isKept)) {
    treatReturnsAs(VideoAnalysis::Returns::newPerson);
}

AnalysedFaces::AnalysedFaces(Hider& hider, double frameRate, Delay delay, hiding::IsKept isKept)
    : AnalysedFaces(
          hider.startVideo(frameRate > 0 ? frameRate : VideoAnalysis::Options().frameRate),
          [&hider](const Picture& frame, VideoAnalysis& analysis) { hider.add(frame, analysis); }, delay,
          std::move(isKept)) {}

MaskedPicture AnalysedFaces::maskedBy(const Findings& findings, PicturePtr picture) const {
    const double time = picture->time;
    const bool followsCut = followsCutIn(findings, *picture);
    return {.picture = std::move(picture),
            .faces = hiding::facesOf(findings, time),
            .masks = hiding::masksOf(findings, time, isKept_),
            .followsCut = followsCut};
}

MaskedPicture AnalysedFaces::again(PicturePtr last) const {
    return maskedBy(analysis_.newest(), std::move(last));
}

std::vector<MaskedPicture> AnalysedFaces::push(PicturePtr picture) {
    addFrame_(*picture, analysis_);
    if (delay_ == Delay::none) return {again(std::move(picture))};
    held_.push_back(std::move(picture));
    if (countOf(held_) <= analysis_.delay()) return {};
    const PicturePtr oldest = std::move(held_.front());
    held_.pop_front();
    return {maskedBy(analysis_.soFar(oldest->time), oldest)};
}

std::vector<MaskedPicture> AnalysedFaces::finish() {
    if (!findings_) findings_ = analysis_.finish();
    std::vector<MaskedPicture> rest;
    for (PicturePtr& picture : std::exchange(held_, {})) rest.push_back(maskedBy(*findings_, std::move(picture)));
    return rest;
}

}  // namespace rankface::pipeline
