#include "rankface/analysis.hpp"

#include <set>

#include "hiding/analysis_state.hpp"
#include "hiding/sightings.hpp"

namespace rankface {

Findings analysePhoto(const std::vector<Face>& faces, double sureScore) {
    Findings findings;
    std::set<int> taken;
    int lastId = 0;
    for (const Face& face : faces) lastId = std::max(lastId, face.score > sureScore ? face.id : 0);
    for (const Face& face : faces) {
        const Sighting sighting = hiding::asStored(hiding::sightingOf(face, 0, sureScore));
        if (sighting.evidence == Evidence::sure) {
            const bool keepsItsId = face.id > 0 && taken.insert(face.id).second;
            if (!keepsItsId) ++lastId;
            findings.tracks.push_back({keepsItsId ? face.id : lastId, {sighting}});
        } else if (face.score > sureScore - tracking::kNearMissBelowSure) {
            findings.doubts.push_back(
                hiding::doubtAt(Doubt::Kind::nearMiss, sighting, 0.5 + (face.score - sureScore) / 2));
        }
    }
    return completed(std::move(findings));
}

VideoAnalysis::VideoAnalysis(const Options& options, Findings earlier)
    : state_(std::make_unique<State>(options, std::move(earlier))) {}
VideoAnalysis::VideoAnalysis(VideoAnalysis&&) noexcept = default;
VideoAnalysis& VideoAnalysis::operator=(VideoAnalysis&&) noexcept = default;
VideoAnalysis::~VideoAnalysis() = default;

void VideoAnalysis::treatReturnsAs(Returns returns) {
    state_->treatReturnsAs(returns);
}

void VideoAnalysis::add(GreyView frame, double time, const std::vector<Face>& faces) {
    for (const Face& face : faces) checkFace(face);
    state_->add(frame, time, [&](const auto& /*plan*/, const auto& /*tracks*/) { return faces; });
}

int VideoAnalysis::delay() const {
    return state_->delay();
}

Findings VideoAnalysis::soFar(double since) const {
    return state_->soFar(since);
}

Findings VideoAnalysis::newest() const {
    return state_->newest();
}

Findings VideoAnalysis::finish() {
    return state_->finish();
}

}  // namespace rankface
