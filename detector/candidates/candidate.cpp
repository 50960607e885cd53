#include "detector/candidates/candidate.hpp"

#include "detector/candidates/box_grid.hpp"
#include "detector/cascade/cascade.hpp"

namespace rankface {
namespace {

constexpr double kPlaceUnit = 1 << fixed::PLACE_BITS;

Box boxOf(const Candidate& candidate) {
    return Box::around(candidate.x / kPlaceUnit, candidate.y / kPlaceUnit, candidate.side / kPlaceUnit,
                       candidate.side / kPlaceUnit);
}

}  // namespace

Candidate toCandidate(const Face& face, int group) {
    const auto toPlace = [](double pixels, double lowest, double highest) {
        return static_cast<int>(std::lround(std::clamp(pixels, lowest, highest) * kPlaceUnit));
    };
    constexpr double kFarthest = 2.0 * kMaxSide;
    const auto signedAngle = static_cast<int>(std::lround(normalAngle(face.angle) / 360 * fixed::TURN));
    return {.x = toPlace(face.centreX(), -kFarthest, kFarthest),
            .y = toPlace(face.centreY(), -kFarthest, kFarthest),
            .side = toPlace(face.w, 1, 1 << 15),
            .angle = signedAngle & (fixed::TURN - 1),
            .score = toFixed(face.score),
            .group = group,
            .proposer = 0};
}

Face toFace(const Candidate& candidate) {
    return {boxOf(candidate), toReal(candidate.score), normalAngle(360.0 * candidate.angle / fixed::TURN)};
}

Sampling toSampling(const fixed::Patch& patch) {
    return {std::int64_t{patch.wholeX} * kOnePixel + patch.fractionX,
            std::int64_t{patch.wholeY} * kOnePixel + patch.fractionY, patch.cosine, patch.sine};
}

Lattice Lattice::through(const Face& first, FacePoint next) {
    const auto precise = [](double pixels) { return std::llround(pixels * kOnePixel); };
    const Candidate candidate = toCandidate(first);
    return {.x = precise(first.centreX()),
            .y = precise(first.centreY()),
            .stepX = precise(next.x - first.centreX()),
            .stepY = precise(next.y - first.centreY()),
            .side = candidate.side,
            .angle = candidate.angle};
}

std::vector<Candidate> suppressOverlaps(std::vector<Candidate> all, int least) {
    std::erase_if(all, [&](const Candidate& candidate) { return candidate.score < least; });
    std::sort(all.begin(), all.end(), [](const Candidate& a, const Candidate& b) { return isBetter(a, b); });
    BoxGrid grid(all, boxOf);
    std::vector<Candidate> kept;
    for (const Candidate& candidate : all) {
        // Any duplicate covers this candidate's centre, so only those boxes are compared.
        const Box box = boxOf(candidate);
        const Box centre{box.centreX(), box.centreY(), 0, 0};
        const auto isDuplicate = [&](int better) { return areDuplicates(kept[better], candidate); };
        if (grid.find(centre, isDuplicate) >= 0) continue;
        grid.add(box);
        kept.push_back(candidate);
    }
    return kept;
}

}  // namespace rankface
