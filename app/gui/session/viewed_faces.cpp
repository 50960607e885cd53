#include "app/gui/session/viewed_faces.hpp"

#include "base/text.hpp"
#include "hiding/warnings.hpp"
#include "pipeline/batch/console.hpp"

namespace rankface::gui {

using pipeline::MaskedPicture;

ViewedFaces::ViewedFaces(const Viewing& viewing, FaceFinder& finder, DetectionSettings hiding, Listener listener)
    : viewing_(viewing), finder_(finder), hiding_(std::move(hiding)), listener_(std::move(listener)) {}

MaskedPicture ViewedFaces::marked() {
    analysed_.reset();
    hider_.reset();
    return finder_.find(current_.picture, viewing_);
}

MaskedPicture ViewedFaces::hiddenByProject() {
    const PicturePtr& picture = current_.picture;
    if (const std::optional<int> source = viewing_.project ? viewing_.project->sourceOf(current_.name) : std::nullopt) {
        const Project& project = viewing_.project->project;
        const Findings& findings = project.sources()[*source];
        // Masks are looked up by time. At another frame rate, a frame would get those of another frame.
        const bool hasSameTimes = !findings.timing || findings.timing->givenFrameRate == current_.info.givenFrameRate;
        if (hasSameTimes && findings.covers(picture->time))
            return pipeline::ProjectFaces(project, *source).push(picture).front();
    }
    isCovered_ = true;
    return pipeline::UnsearchedFaces().push(picture).front();
}

MaskedPicture ViewedFaces::hiddenAsItPasses() {
    const PicturePtr& picture = current_.picture;
    if (!hider_) {
        const Model model = hiding_.loadModel();
        HidingOptions options = hiding::optionsFor(hiding_);
        options.search.alwaysFallBack = true;
        hider_.emplace(model, options);
        if (const std::string warnings = join(hiding::warningsAbout(hiding_, model), "; "); !warnings.empty())
            listener_.onMessage({Severity::warning, warnings});
    }
    if (!analysed_) {
        const auto isKept = [this](int id) {
            return viewing_.kept.numbering == numbering_ && viewing_.kept.ids.contains(id);
        };
        analysed_.emplace(*hider_, current_.info.frameRate, pipeline::AnalysedFaces::Delay::none, isKept);
        lastAnalysed_ = nullptr;
        ++numbering_;
    }
    if (picture == lastAnalysed_) return analysed_->again(picture);
    using Returns = VideoAnalysis::Returns;
    analysed_->treatReturnsAs(viewing_.keepsReturns ? Returns::samePerson : Returns::newPerson);
    MaskedPicture masked = analysed_->push(picture).front();
    lastAnalysed_ = picture;
    return masked;
}

std::vector<MaskedPicture> ViewedFaces::push(PicturePtr picture) {
    PlayedPicture next = listener_.describe(picture);
    if (next.source != current_.source) finder_.startSource(next);
    const bool followsJump = next.segment != current_.segment;
    if (followsJump) {
        finder_.forgetTracks();
        analysed_.reset();
    }
    current_ = std::move(next);
    std::vector<MaskedPicture> searched = searchCurrent();
    for (MaskedPicture& masked : searched) masked.followsCut = masked.followsCut || followsJump;
    return searched;
}

std::vector<MaskedPicture> ViewedFaces::again() {
    if (!current_.picture) return {};
    finder_.forgetTracks();
    return searchCurrent();
}

std::vector<MaskedPicture> ViewedFaces::searchCurrent() {
    isCovered_ = false;
    try {
        if (!viewing_.mask.hides()) return {marked()};
        if (current_.info.access == media::Access::file) return {hiddenByProject()};
        return {hiddenAsItPasses()};
    } catch (const std::exception&) {
        listener_.onFailure(pipeline::currentProblem());
        return {};
    }
}

}  // namespace rankface::gui
