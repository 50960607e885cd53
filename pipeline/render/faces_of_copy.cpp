#include "pipeline/render/faces_of_copy.hpp"

#include "base/fail.hpp"
#include "pipeline/analysis/hide_like.hpp"

namespace rankface::pipeline {

FacesOfCopy::FacesOfCopy(const RenderPlan& plan, BatchItem& item, media::Source& source, const FileStamp& stamp,
                         int sourceInPlan)
    : plan_(plan), selection_(plan.settings.selection), item_(item), name_(item.input.name), stamp_(stamp) {
    const media::SourceInfo& info = source.info();
    if (!plan_.project && !plan_.supply) {
        faces_ = item_.detectedFaces(info);
        return;
    }
    readsTwice_ = info.access == media::Access::file;
    checkLookalikesCanBeSought();
    if (plan_.project) {
        takeFacesFrom(*plan_.project, sourceInPlan);
        return;
    }

    const FaceSupply& supply = *plan_.supply;
    if (!selection_.empty() && info.pages > 1) refuseIds("each page of " + name_ + " has ids of its own");
    if (info.still) {
        own_.setSources({supply.analyse(item_, source, supply.blank(), media::TimeRange(), FaceSupply::OnFrame())});
        source.seek(0);
    } else if (!readsTwice_ || !analyseFirst(supply)) {
        analyseWhileCopying(supply, info);
        return;
    }
    selection_.checkIds(own_);
    selection_.applyTo(own_);
    takeFacesFrom(own_, 0);
}

Embedder& FacesOfCopy::embedder() {
    if (!embedder_) embedder_.emplace(item_.sourceOptions, item_.isStopped);
    return *embedder_;
}

void FacesOfCopy::checkLookalikesCanBeSought() const {
    if (!plan_.sought.empty() && !readsTwice_) fail("--hide-like needs a finished file, which can be read twice");
}

void FacesOfCopy::takeFacesFrom(const Project& project, int source) {
    project_ = &project;
    source_ = source;
    if (!plan_.sought.empty()) {
        own_ = hidingLookalikes(project, source, name_, plan_.sought, selection_.only, embedder());
        project_ = &own_;
        source_ = 0;
    }
    faces_ = std::make_unique<ProjectFaces>(*project_, source_);
}

bool FacesOfCopy::analyseFirst(const FaceSupply& supply) {
    // The first pass opens the file for itself, fills the first half of the progress bar, and leaves the warnings about
    // the file to the second.
    BatchItem first = item_;
    first.sourceOptions.cancelled = std::make_shared<std::atomic<bool>>(false);
    first.sourceOptions.onWarning = [](const std::string&) {};
    first.passes = 2;
    item_.passes = 2;
    item_.pass = 1;

    // Ids count from the start of the video, so a selection or a report needs all of it to be analysed.
    const bool usesIds = !selection_.empty() || !plan_.settings.report.empty();
    const media::TimeRange range = usesIds ? media::TimeRange() : plan_.settings.range;
    IdCheck ids(selection_);
    const auto onFrame = [&](const Picture& frame, const std::function<Findings()>& /*soFar*/) {
        if (ids.needsMore() && supply.searches()) ids.see(frame.time, item_.searchers.tracker().facesIn(frame));
    };
    const auto analyse = [&] {
        *first.sourceOptions.cancelled = false;
        return supply.analyse(first, *openInput(name_, first.sourceOptions), supply.blank(), range, onFrame);
    };
    Findings findings = analyse();
    // If the timestamps step back somewhere, the seek to the range may have jumped over another such step, and given
    // the frames wrong times. Now that the source knows of the fault, it decodes from the start instead of seeking.
    if (range.start > 0 && first.sourceOptions.timestampFaults->stepsBack) findings = analyse();
    own_.setSources({std::move(findings)});

    if (const std::optional<int> id = ids.firstMismatch(own_))
        refuseIds(fmt::format("{}: to hiding, the id {} is not the face that it is to `detect`", name_, *id));
    if (FileStamp(name_) == stamp_) return true;
    plan_.console.warn(name_ + ": the file is still being written, and the copy has only what is there now");
    return false;
}

void FacesOfCopy::analyseWhileCopying(const FaceSupply& supply, const media::SourceInfo& info) {
    readsTwice_ = false;
    checkLookalikesCanBeSought();
    if (!selection_.empty())
        plan_.console.warn(name_ + ": the ids of a stream are not known yet, so the wrong people may be left visible");
    FaceSupply::Video& video = passingVideo_.emplace(supply, item_, info);
    const auto addFrame = [&video](const Picture& frame, VideoAnalysis& analysis) { video.add(frame, analysis); };
    const auto isKept = [this](int id) { return selection_.keeps(id); };
    const bool cannotWait = plan_.names.isLive() && info.isLive();
    const auto delay = cannotWait ? AnalysedFaces::Delay::none : AnalysedFaces::Delay::untilFinal;
    auto faces = std::make_unique<AnalysedFaces>(video.start(supply.blank()), addFrame, delay, isKept);
    using Returns = VideoAnalysis::Returns;
    if (selection_.showsReturns()) {
        faces->treatReturnsAs(Returns::samePerson);
    } else if (!cannotWait) {
        faces->treatReturnsAs(Returns::unconfirmed);
    }
    passingFaces_ = faces.get();
    faces_ = std::move(faces);
}

void FacesOfCopy::checkStillValid() const {
    if (!readsTwice_) return;
    if (FileStamp(name_) != stamp_) fail("the file has changed since it was searched; wait until it is finished");
    if (!item_.sourceOptions.timestampFaults->stepsBack) return;
    const std::optional<Timing>& timing = project_->sources()[source_].timing;
    if (!timing || !timing->stepsBack)
        fail("its timestamps step back where the search did not see it; run `rankface analyse`, and use --project");
}

void FacesOfCopy::conclude() {
    if (!passingVideo_) return;
    const std::optional<Findings>& findings = passingFaces_->findings();
    if (!findings) return;
    own_.setSources({passingVideo_->conclude(*findings)});
    selection_.applyTo(own_);
    selection_.checkIds(own_);
    project_ = &own_;
    source_ = 0;
}

void refuseIds(std::string_view cause) {
    fail<UsageError>(
        "{}; run `rankface analyse SOURCE -o p.json`, and then `rankface render SOURCE --project p.json "
        "--keep ID`, with the ids that --report or `detect --project` shows",
        cause);
}

}  // namespace rankface::pipeline
