#include "detector/candidates/grouping.hpp"

#include "base/arithmetic.hpp"
#include "detector/candidates/box_grid.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface {
namespace {

constexpr double kSameFaceIou = 0.3;
/// A box mostly inside a better one, or around it, is a part of that face or its surroundings.
constexpr double kSameFaceContainment = 0.7;
/// Box voting: a window takes part in a face's mean box only if its IoU with the best window is above this.
constexpr double kVotingIou = 0.5;
constexpr double kSimilarAngle = 30;

void sortBestFirst(std::vector<Face>& faces) {
    std::stable_sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.score > b.score; });
}

bool similarAngles(const Face& a, const Face& b) {
    return a.angle == b.angle || std::abs(normalAngle(a.angle - b.angle)) <= kSimilarAngle;
}

}  // namespace

Box faceBoxOf(const Window& window, const ScanPlan& plan, const Classifier& classifier) {
    const Box& part = classifier.faceBox;
    const Size size = classifier.window;
    const Box inLevel{window.x + part.x * size.width, window.y + part.y * size.height, part.w * size.width,
                      part.h * size.height};
    return boxInFrame(plan, window.level, inLevel);
}

void appendFaceBoxes(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                     std::vector<Face>& faces) {
    for (const Window& window : windows)
        faces.push_back({faceBoxOf(window, plan, classifier), toReal(window.score), plan.degrees});
}

std::vector<Face> groupWindows(std::vector<Face> windows) {
    sortBestFirst(windows);
    BoxGrid grid(windows);
    std::vector<Face> best;
    std::vector<Face> means;
    std::vector<double> totalWeights;
    for (const Face& window : windows) {
        const int index = grid.find(window, [&](int leader) {
            return iou(best[leader], window) > kSameFaceIou || containment(best[leader], window) > kSameFaceContainment;
        });
        if (index < 0) {
            grid.add(window);
            best.push_back(window);
            means.push_back(window);
            totalWeights.push_back(1);
            continue;
        }
        const Face& leader = best[index];
        if (iou(leader, window) > kVotingIou && similarAngles(leader, window)) {
            const double weight = 1 / (1 + (leader.score - window.score) / 4);
            totalWeights[index] += weight;
            means[index] = between(means[index], window, weight / totalWeights[index]);
            means[index].score = leader.score;
            means[index].id = leader.id;
        }
    }
    return means;
}

std::vector<Face> suppressOverlaps(std::vector<Face> candidates, double mostIou) {
    sortBestFirst(candidates);
    BoxGrid grid(candidates);
    std::vector<Face> kept;
    for (const Face& candidate : candidates) {
        const auto hides = [&](int leader) {
            return iou(kept[leader], candidate) > mostIou && similarAngles(kept[leader], candidate);
        };
        // A box with so high an IoU covers this candidate's centre, so only the boxes at that point are compared.
        if (grid.find({candidate.centreX(), candidate.centreY(), 0, 0}, hides) >= 0) continue;
        grid.add(candidate);
        kept.push_back(candidate);
    }
    return kept;
}

}  // namespace rankface
