#include "app/workflow/mask_feed.hpp"

#include "base/fail.hpp"
#include "hiding/held_frames.hpp"
#include "hiding/masking.hpp"
#include "hiding/sightings.hpp"

namespace rankface::workflow {
namespace {

MaskedPicture maskedBy(const Project& project, int source, PicturePtr picture) {
    const double time = picture->time;
    const Findings& findings = project.sources()[source];
    if (!findings.covers(time)) fail("the frame at {:.3f} s was not there when the file was searched", time);
    if (time <= findings.firstFrame + hiding::kSameTime && findings.size.area() > 0 &&
        findings.size != picture->size()) {
        fail("its pictures are {}x{}, but were {}x{} when they were searched", picture->size().width,
             picture->size().height, findings.size.width, findings.size.height);
    }
    return {std::move(picture), project.facesAt(source, time), project.masksAt(source, time)};
}

class DetectionFeed final : public MaskFeed {
public:
    DetectionFeed(BatchItem& item, bool isVideo) : item_(item), isVideo_(isVideo) {}

    std::vector<MaskedPicture> push(PicturePtr picture) override {
        if (!picture) return {};
        const std::vector<Face> faces = item_.detect(*picture, isVideo_);
        return {{std::move(picture), faces, {faces}}};
    }

private:
    BatchItem& item_;
    bool isVideo_;
};

class ProjectFeed final : public MaskFeed {
public:
    std::vector<MaskedPicture> push(PicturePtr picture) override {
        if (!picture) return {};
        return {maskedBy(*project, source, std::move(picture))};
    }
};

class AnalysisFeed final : public MaskFeed {
public:
    AnalysisFeed(BatchItem& item, const media::SourceInfo& info, const FaceSupply& supply, const Selection& selection,
                 bool atOnce)
        : selection_(selection), video_(supply.startVideo(item, info, supply.blank())), held_(atOnce) {}

    std::vector<MaskedPicture> push(PicturePtr picture) override {
        if (!picture) return finish();
        video_.add(*picture);
        const auto released = held_.push(std::move(picture), video_.analysis());
        if (!released) return {};
        const double time = released->picture->time;
        const auto isKept = [&](int id) { return selection_.keeps(id); };
        return {{.picture = released->picture,
                 .faces = hiding::facesOf(released->findings, time),
                 .masks = hiding::masksOf(released->findings, time, isKept)}};
    }

private:
    std::vector<MaskedPicture> finish() {
        if (std::exchange(finished_, true)) return {};
        found_.setSources({video_.finish()});
        selection_.applyTo(found_);
        project = &found_;
        std::vector<MaskedPicture> rest;
        for (PicturePtr& picture : held_.takeRest()) rest.push_back(maskedBy(found_, 0, std::move(picture)));
        return rest;
    }

    const Selection& selection_;
    FaceSupply::Video video_;
    hiding::HeldFrames held_;
    bool finished_ = false;
    Project found_;
};

}  // namespace

std::unique_ptr<MaskFeed> feedOfDetections(BatchItem& item, bool isVideo) {
    return std::make_unique<DetectionFeed>(item, isVideo);
}

std::unique_ptr<MaskFeed> feedOfProject(const Project& project, int source) {
    auto feed = std::make_unique<ProjectFeed>();
    feed->project = &project;
    feed->source = source;
    return feed;
}

std::unique_ptr<MaskFeed> feedOfAnalysis(BatchItem& item, const media::SourceInfo& info, const FaceSupply& supply,
                                         const Selection& selection, bool atOnce) {
    return std::make_unique<AnalysisFeed>(item, info, supply, selection, atOnce);
}

}  // namespace rankface::workflow
