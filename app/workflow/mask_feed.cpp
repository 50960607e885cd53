#include "app/workflow/mask_feed.hpp"

#include <deque>

#include "base/arithmetic.hpp"
#include "hiding/edits.hpp"

namespace rankface::workflow {
namespace {

bool isListed(const std::vector<int>& ids, int id) {
    return std::find(ids.begin(), ids.end(), id) != ids.end();
}

MaskedPicture maskedBy(const Project& project, int source, PicturePtr picture) {
    const double time = picture->time;
    return {std::move(picture), project.facesAt(source, time), project.masksAt(source, time)};
}

class DetectionFeed final : public MaskFeed {
public:
    DetectionFeed(BatchItem& item, bool isVideo) : item_(item), isVideo_(isVideo) {}

    std::vector<MaskedPicture> push(PicturePtr picture) override {
        if (!picture) return {};
        const std::vector<Face> faces = item_.settings.findFaces(item_.pipeline, *picture, isVideo_);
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
        : item_(item), supply_(supply), selection_(selection), video_(supply.startVideo(info)), atOnce_(atOnce) {}

    [[nodiscard]] int delay() const override { return atOnce_ ? 0 : video_.delay(); }

    std::vector<MaskedPicture> push(PicturePtr picture) override {
        if (!picture) return finish();
        video_.add(picture->grey(), picture->time, supply_.facesIn(item_, *picture));
        held_.push_back(std::move(picture));
        if (countOf(held_) <= delay()) return {};

        const PicturePtr oldest = std::move(held_.front());
        held_.pop_front();
        const Findings known = atOnce_ ? video_.newest() : video_.soFar(oldest->time);
        const auto isKept = [&](int id) {
            return selection_.only.empty() ? isListed(selection_.keep, id) : !isListed(selection_.only, id);
        };
        return {{oldest, hiding::facesOf(known.tracks, oldest->time), hiding::masksOf(known, oldest->time, isKept)}};
    }

private:
    std::vector<MaskedPicture> finish() {
        if (held_.empty()) return {};
        found_.setSources({video_.finish()});
        selection_.applyTo(found_);
        project = &found_;
        std::vector<MaskedPicture> rest;
        for (PicturePtr& picture : std::exchange(held_, {})) rest.push_back(maskedBy(found_, 0, std::move(picture)));
        return rest;
    }

    BatchItem& item_;
    const FaceSupply& supply_;
    const Selection& selection_;
    VideoAnalysis video_;
    bool atOnce_;
    std::deque<PicturePtr> held_;
    Project found_;
};

}  // namespace

void Selection::applyTo(Project& project) const {
    for (const int id : keep) project.keep(id);
    for (const int id : only) project.hide(id);
    if (only.empty()) return;
    for (const int id : project.people()) {
        if (!isListed(only, id)) project.keep(id);
    }
}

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
