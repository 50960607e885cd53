#include "detector/search/pyramid_levels.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface {
namespace {

// These are in pixels of a level.
/// How far it reaches beyond its region, so that the network sees the heads of the faces there.
constexpr int kContext = 24;
/// How far outside its region a face may seem to be, before a step has corrected it.
constexpr int kSlack = 4;
/// Its sides are a multiple of this, so that the first layer's last square does not reach into the zeros.
constexpr int kSideMultiple = 4;
/// A slanting region is not cut into shorter pieces than this, or their context would cost too much.
constexpr int kShortestPiece = 256;

/// A level is a rectangle, so at a slant most of it would lie beside a long region. That is cut into short pieces.
std::vector<Rect> piecesOf(const Reach& reach, double step) {
    const Rect& region = reach.region;
    if (std::fmod(reach.degrees, 90) == 0) return {region};
    const double longest = std::max(2.0 * std::min(region.width, region.height), kShortestPiece * step);
    const auto pieceOf = [&](int side) { return divideRoundingUp(side, static_cast<int>(std::ceil(side / longest))); };
    const Size piece{pieceOf(region.width), pieceOf(region.height)};
    std::vector<Rect> pieces;
    for (int y = 0; y < region.height; y += piece.height) {
        for (int x = 0; x < region.width; x += piece.width) {
            const Rect inRegion = clipped({x, y, piece.width, piece.height}, region.size());
            pieces.push_back({region.x + inRegion.x, region.y + inRegion.y, inRegion.width, inRegion.height});
        }
    }
    return pieces;
}

/// An upright search also finds the faces that the frame's border cuts, whose centres may lie outside.
Bounds boundsOf(const Rect& region, double step, double degrees, Size frame) {
    const auto slack = static_cast<int>(kSlack * step);
    Bounds bounds =
        Bounds::of({region.x - slack, region.y - slack, region.width + 2 * slack, region.height + 2 * slack});
    if (degrees != 0) return bounds;
    if (region.x == 0) bounds.left = -Bounds::kFar;
    if (region.y == 0) bounds.top = -Bounds::kFar;
    if (region.x + region.width == frame.width) bounds.right = Bounds::kFar;
    if (region.y + region.height == frame.height) bounds.bottom = Bounds::kFar;
    return bounds;
}

/// The pixels of the level for a region, counted from the frame's corner. They start on a cell of the coarsest head.
Rect pixelsOver(const Rect& region, double step, double degrees, Size frame, int coarsestStride) {
    const Rect whole = cellsOver({0, 0, frame.width, frame.height}, step, degrees);
    const Rect inner = cellsOver(region, step, degrees);
    const Rect part = clipped({inner.x - whole.x - kContext, inner.y - whole.y - kContext, inner.width + 2 * kContext,
                               inner.height + 2 * kContext},
                              whole.size());
    const int left = part.x / coarsestStride * coarsestStride;
    const int top = part.y / coarsestStride * coarsestStride;
    return {whole.x + left, whole.y + top, roundUp(part.x + part.width - left, kSideMultiple),
            roundUp(part.y + part.height - top, kSideMultiple)};
}

/// `step` is the pixels of the frame along one of the level.
PyramidLevel levelOf(const FeaturePyramid& network, const Rect& region, double step, double degrees, Size frame) {
    const Rect pixels = pixelsOver(region, step, degrees, frame, std::ranges::max(network.strides));
    const auto inFrame = [&](double x, double y) {
        return pointIn(Box::around(0, 0, step, step), degrees, pixels.x + x, pixels.y + y);
    };
    const int octave = octaveFor(step);
    const double shrink = std::ldexp(1, -octave);
    const FacePoint corner = inFrame(0, 0);
    const auto samplingOf = [&](double scale) {
        return Sampling::anchored(0, 0, corner.x * scale, corner.y * scale, step * shrink, degrees);
    };
    PyramidLevel level{.octave = octave,
                       .luma = samplingOf(shrink),
                       .chroma = samplingOf(shrink / FeaturePyramid::kPacking),
                       .input = {pixels.width / FeaturePyramid::kPacking, pixels.height / FeaturePyramid::kPacking},
                       .anchors = {},
                       .bounds = boundsOf(region, step, degrees, frame)};
    checkPictureSize(level.input);
    for (const double stride : network.strides) {
        const FacePoint first = inFrame(stride / 2, stride / 2);
        const double side = network.anchorSide * stride * step;
        const Face anchor{Box::around(first.x, first.y, side, side), 0, degrees};
        level.anchors.push_back(Lattice::through(anchor, inFrame(stride * 3 / 2, stride / 2)));
    }
    return level;
}

}  // namespace

std::vector<PyramidLevel> planPyramid(const FeaturePyramid& network, const PyramidProposer& proposer,
                                      const Reach& reach, Size frame) {
    std::vector<PyramidLevel> levels;
    if (reach.smallest > reach.widestInRegion()) return levels;
    for (double step = reach.smallest / proposer.facePixels;; step *= proposer.levelRatio) {
        for (const Rect& piece : piecesOf(reach, step))
            levels.push_back(levelOf(network, piece, step, reach.degrees, frame));
        if (step * network.widestFace >= reach.widestInRegion()) return levels;
    }
}

}  // namespace rankface
