#include "detector/grouping.hpp"

#include "base/arithmetic.hpp"
#include "detector/geometry.hpp"
#include "detector/leaders.hpp"

namespace rankface {
namespace {

constexpr double kSameFaceOverlap = 0.3;
/// A box mostly inside a better one, or around it, is a part of that face or its surroundings.
constexpr double kSameFaceContainment = 0.7;
/// Only windows this close to the best one move its box.
constexpr double kVotingOverlap = 0.5;
constexpr double kSimilarAngle = 30;

void sortBestFirst(std::vector<Candidate>& faces) {
    std::stable_sort(faces.begin(), faces.end(),
                     [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
}

bool similarAngles(const Candidate& a, const Candidate& b) {
    return a.angle == b.angle || std::abs(normalAngle(a.angle - b.angle)) <= kSimilarAngle;
}

}  // namespace

void appendCandidates(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                      std::vector<Candidate>& faces) {
    const Box& part = classifier.faceBox;
    const Size size = classifier.window;
    for (const Window& window : windows) {
        const Box inLevel{window.x + part.x * size.width, window.y + part.y * size.height, part.w * size.width,
                          part.h * size.height};
        faces.push_back({boxInFrame(plan, window.level, inLevel), toReal(window.score), plan.degrees});
    }
}

std::vector<Candidate> groupWindows(std::vector<Candidate> windows) {
    sortBestFirst(windows);
    Leaders leaders(windows);
    std::vector<Candidate> best;
    std::vector<Candidate> means;
    std::vector<double> totalWeights;
    for (const Candidate& window : windows) {
        const int index = leaders.find(window, [&](int leader) {
            return overlap(best[leader], window) > kSameFaceOverlap ||
                   containment(best[leader], window) > kSameFaceContainment;
        });
        if (index < 0) {
            leaders.add(window);
            best.push_back(window);
            means.push_back(window);
            totalWeights.push_back(1);
        } else if (const Candidate& leader = best[index];
                   overlap(leader, window) > kVotingOverlap && similarAngles(leader, window)) {
            const double weight = 1 / (1 + (leader.score - window.score) / 4);
            means[index] = between(means[index], window, weight / (totalWeights[index] += weight));
            means[index].score = leader.score;
            means[index].number = leader.number;
        }
    }
    return means;
}

std::vector<Candidate> thinOut(std::vector<Candidate> candidates, double mostOverlap) {
    sortBestFirst(candidates);
    Leaders leaders(candidates);
    std::vector<Candidate> kept;
    for (const Candidate& candidate : candidates) {
        const auto hides = [&](int leader) {
            return overlap(kept[leader], candidate) > mostOverlap && similarAngles(kept[leader], candidate);
        };
        // A box that overlaps this one so much holds its centre.
        if (leaders.find({candidate.centreX(), candidate.centreY(), 0, 0}, hides) >= 0) continue;
        leaders.add(candidate);
        kept.push_back(candidate);
    }
    return kept;
}

}  // namespace rankface
