#include "detector/verifier/job.hpp"

#include <numbers>

#include "detector/geometry.hpp"

namespace rankface {
namespace {

/// The cells, `pitch` pixels apart along axes that are turned by `degrees`, that cover a region.
Rect cellsOver(const Rect& region, double pitch, double degrees) {
    const double cosine = std::cos(radians(degrees));
    const double sine = std::sin(radians(degrees));
    const Box box = toBox(region);
    const Box turned = Box::around(
        box.centreX() * cosine + box.centreY() * sine, box.centreY() * cosine - box.centreX() * sine,
        box.w * std::abs(cosine) + box.h * std::abs(sine), box.w * std::abs(sine) + box.h * std::abs(cosine));
    return enclosingRect(stretchedBox(turned, 1 / pitch, 1 / pitch));
}

}  // namespace

std::vector<CellGrid> planCells(const FaceNetwork& proposer, int levelsPerOctave, const SearchArea& area) {
    // A face that the border cuts may be somewhat larger than the region.
    const double largest = std::min(area.largest, 1.0 * std::min(area.region.width, area.region.height));
    const double faceSide = proposer.side / proposer.view;
    const double smallestOfScale = faceSide / std::numbers::sqrt2;  // One scale serves an octave of face sizes.
    const int stride = proposer.network.stride();
    std::vector<CellGrid> grids;
    for (double level = std::floor(std::log2(area.smallest / smallestOfScale) * levelsPerOctave);
         largest >= area.smallest; ++level) {
        const double step = std::exp2(level / levelsPerOctave);
        if (step * smallestOfScale > largest) break;
        const Rect cells = cellsOver(area.region, step * stride, area.degrees);
        checkPictureSize(cells.size());
        const auto centreOf = [&](int column) {
            return pointIn(Box::around(0, 0, step * stride, step * stride), area.degrees, column + 0.5, 0.5);
        };
        const FacePoint first = centreOf(0);
        const int octave = octaveFor(step);
        const double shrink = std::ldexp(1, -octave);
        const CellGrid fromCorner{
            octave,
            Sampling::anchored(proposer.side / 2.0, proposer.side / 2.0, first.x * shrink, first.y * shrink,
                               step * shrink, area.degrees),
            Lattice::through({Box::around(first.x, first.y, step * faceSide, step * faceSide), 0, area.degrees},
                             centreOf(1)),
            {}};
        grids.push_back(fromCorner.part(cells, stride));
    }
    return grids;
}

Lattice latticeOf(const ScanPlan& plan, int level, const Classifier& cascade) {
    Box face = stretchedBox(cascade.faceBox, cascade.window.width, cascade.window.height);
    const Box first = boxInFrame(plan, level, face);
    ++face.x;
    const Box next = boxInFrame(plan, level, face);
    return Lattice::through({first, 0, plan.degrees}, {next.centreX(), next.centreY()});
}

std::vector<Look> looksOf(const Verifier& verifier, const Effort& effort) {
    constexpr int kWhole = 1 << spots::SHARE_BITS;
    std::vector<Look> looks;
    if (effort.screens) looks.push_back({.network = &verifier.screen, .weight = kWhole});
    for (int look = 0; look < countOf(effort.looks); ++look) {
        // The networks err on different patches, so a mean of their scores is better than the last one alone. A mirror
        // image is a second opinion.
        const double weight = look == 0 ? 1 - effort.priorWeight : 1.0 / (look + 1);
        looks.push_back({&verifier.refiner, toFixed(effort.looks[look]), static_cast<int>(std::lround(weight * kWhole)),
                         look % 2 == 1});
    }
    return looks;
}

}  // namespace rankface
