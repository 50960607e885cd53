#include "detector/verifier/examiner.hpp"

#include <numeric>

#include "base/arithmetic.hpp"
#include "detector/geometry.hpp"
#include "detector/grouping.hpp"

namespace rankface {
namespace {

constexpr double kCandidateOverlap = 0.5;
constexpr double kScreenedOverlap = 0.45;
constexpr int kLeastPatience = 24;
constexpr int kRoundMultiple = 12;
constexpr double kShiftForTurn = 0.1;  // In face boxes.
constexpr double kFullTurn = 2;
/// Below this the refiner is sure enough that another look would be wasted.
constexpr double kWorthAnotherLook = -3;

/// With `onHead`, the box goes from where the networks want it, on the nose, to the middle of a turned head.
Candidate corrected(const Candidate& box, const Opinion& opinion, bool onHead) {
    const double back = onHead ? kShiftForTurn * std::clamp(opinion.turn, -kFullTurn, kFullTurn) : 0;
    // Beyond the range that it was trained on, a network's correction means nothing.
    const double right = (std::clamp(opinion.right, -0.4, 0.4) - back) * box.w;
    const double down = std::clamp(opinion.down, -0.4, 0.4) * box.w;
    const double side = box.w * std::exp(std::clamp(opinion.logScale, -0.5, 0.5));
    const double cosine = std::cos(radians(box.angle));
    const double sine = std::sin(radians(box.angle));
    return {Box::around(box.centreX() + right * cosine - down * sine, box.centreY() + right * sine + down * cosine,
                        side, side),
            opinion.score, normalAngle(box.angle + std::clamp(opinion.radians / radians(1), -45.0, 45.0))};
}

}  // namespace

Examiner::Examiner(const Verifier& verifier, Preset preset, bool vectorised, ThreadPool& pool)
    : verifier_(verifier),
      effort_(verifier.effort(preset)),
      screen_(verifier.screen.network, verifier.screen.view, vectorised, pool),
      refiner_(verifier.refiner.network, verifier.refiner.view, vectorised, pool) {}

std::vector<Candidate> Examiner::screen(Octaves& frame, std::vector<Candidate> candidates, int patience) {
    std::vector<Candidate> passed;
    Thinner distinct(std::move(candidates), kCandidateOverlap);
    while (patience > 0) {
        std::vector<Candidate> round = distinct.next(roundUp(patience, kRoundMultiple));
        if (round.empty()) break;
        screen_.run(frame, round, false, [&](int index, const nn::Activation* channels) {
            round[index] = corrected(round[index], verifier_.screen.opinionAt(channels), false);
        });
        patience -= static_cast<int>(
            std::erase_if(round, [&](const Candidate& box) { return box.score < effort_.screenThreshold; }));
        passed.insert(passed.end(), round.begin(), round.end());
    }
    return passed;
}

std::vector<Candidate> Examiner::examine(Octaves& frame, std::vector<Candidate> candidates, double megapixels) {
    const int patience = std::max(kLeastPatience, static_cast<int>(effort_.rejectionsPerMegapixel * megapixels));
    std::vector<Candidate> boxes = screen(frame, std::move(candidates), patience);
    for (int look = 0; look < effort_.looks; ++look) {
        if (look > 0) std::erase_if(boxes, [](const Candidate& box) { return box.score < kWorthAnotherLook; });
        boxes = thinOut(std::move(boxes), kScreenedOverlap);
        const bool mirrored = look % 2 == 1;  // A mirror image is a second opinion for free.
        refiner_.run(frame, boxes, mirrored, [&](int index, const nn::Activation* channels) {
            Opinion opinion = verifier_.refiner.opinionAt(channels);
            // The two networks err on different windows, so the screen's score stays in the mean.
            opinion.score = std::midpoint(boxes[index].score, opinion.score);
            boxes[index] = corrected(boxes[index], mirrored ? opinion.mirrored() : opinion, look + 1 == effort_.looks);
        });
    }
    return boxes;
}

}  // namespace rankface
