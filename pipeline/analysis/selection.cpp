#include "pipeline/analysis/selection.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface::pipeline {
namespace {

/// The share of a face that another box holds, if both are of one head.
constexpr double kSameHeadShare = 0.5;
/// Where two faces touch, the two may disagree about a box for a few frames.
constexpr int kFramesOfGrace = 4;

}  // namespace

void Selection::applyTo(Project& project) const {
    std::vector<int> kept;
    std::vector<int> hidden;
    for (const int id : project.people()) {
        if (keeps(id) || (keepsReturns && only.empty() && project.isKept(id))) kept.push_back(id);
        if (only.contains(id) && project.isKept(id)) hidden.push_back(id);
    }
    if (!hidden.empty()) project.hide(hidden);
    if (kept.empty()) return;
    if (showsReturns()) {
        project.keepThroughout(kept);
    } else {
        project.keep(kept);
    }
}

void Selection::checkIds(const Project& project) const {
    for (const int id : only.empty() ? keep : only) std::ignore = project.isKept(id);
}

void IdCheck::see(double time, const std::vector<Face>& faces) {
    for (const Face& face : faces) {
        // To keep someone, it is enough that the id starts at the same face. To hide them, it must stay with it.
        const bool counts =
            selection_.only.contains(face.id) || (selection_.keep.contains(face.id) && !printed_.contains(face.id));
        if (counts && !face.predicted) printed_[face.id].emplace_back(time, face);
    }
}

std::optional<int> IdCheck::firstMismatch(const Project& project) const {
    for (const auto& [id, sightings] : printed_) {
        int framesOff = kFramesOfGrace;
        for (const auto& [time, box] : sightings) {
            const auto isIt = [&, &place = box, wanted = id](const Face& face) {
                return (face.id == wanted || selection_.only.contains(face.id)) &&
                       containment(face, place) > kSameHeadShare;
            };
            framesOff = std::ranges::any_of(project.facesAt(0, time), isIt) ? 0 : framesOff + 1;
            if (framesOff > kFramesOfGrace) return id;
        }
    }
    return std::nullopt;
}

}  // namespace rankface::pipeline
