#include "detector/verifier/spot.hpp"

#include "detector/cascade/cascade.hpp"
#include "detector/leaders.hpp"

namespace rankface {
namespace {

constexpr double kSpotUnit = 1 << spots::SPOT_BITS;

Box boxOf(const Spot& spot) {
    return Box::around(spot.x / kSpotUnit, spot.y / kSpotUnit, spot.side / kSpotUnit, spot.side / kSpotUnit);
}

}  // namespace

Spot toSpot(const Candidate& candidate, int group) {
    const auto fixed = [](double pixels, double lowest, double highest) {
        return static_cast<int>(std::lround(std::clamp(pixels, lowest, highest) * kSpotUnit));
    };
    constexpr double kFarthest = 2.0 * kMaxSide;
    return {fixed(candidate.centreX(), -kFarthest, kFarthest),
            fixed(candidate.centreY(), -kFarthest, kFarthest),
            fixed(candidate.w, 1, 1 << 15),
            static_cast<int>(std::lround(normalAngle(candidate.angle) / 360 * spots::TURN)) & (spots::TURN - 1),
            toFixed(candidate.score),
            group};
}

Candidate toCandidate(const Spot& spot) {
    return {boxOf(spot), toReal(spot.score), normalAngle(360.0 * spot.angle / spots::TURN)};
}

Sampling toSampling(const spots::Cut& cut) {
    return {std::int64_t{cut.wholeX} * kOnePixel + cut.fractionX, std::int64_t{cut.wholeY} * kOnePixel + cut.fractionY,
            cut.cosine, cut.sine};
}

Lattice Lattice::through(const Candidate& first, FacePoint next) {
    const auto fixed = [](double pixels) { return std::llround(pixels * kOnePixel); };
    const Spot spot = toSpot(first);
    return {fixed(first.centreX()),
            fixed(first.centreY()),
            fixed(next.x - first.centreX()),
            fixed(next.y - first.centreY()),
            spot.side,
            spot.angle};
}

std::vector<Spot> withoutRivals(std::vector<Spot> all, int least) {
    std::erase_if(all, [&](const Spot& spot) { return spot.score < least; });
    std::sort(all.begin(), all.end(), [](const Spot& a, const Spot& b) { return isBetter(a, b); });
    Leaders leaders(all, boxOf);
    std::vector<Spot> kept;
    for (const Spot& spot : all) {
        // A rival holds this one's centre.
        const Box box = boxOf(spot);
        if (leaders.find({box.centreX(), box.centreY(), 0, 0},
                         [&](int leader) { return areRivals(kept[leader], spot); }) >= 0)
            continue;
        leaders.add(box);
        kept.push_back(spot);
    }
    return kept;
}

}  // namespace rankface
