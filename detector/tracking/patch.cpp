#include "detector/tracking/patch.hpp"

#include "base/vectorised.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::tracking {
namespace {

/// A patch is little more than its box. With more of the surroundings, it would stay with a still background.
constexpr double kPatchInBoxes = 1.1;
/// How far a patch is looked for around where it is expected, in its own pixels.
constexpr int kSearchRadius = 10;
constexpr int kSearchRim = kSearchRadius + 2;
constexpr int kSearchSide = Patch::kSide + 2 * kSearchRim;
/// What each pixel of distance from the expected place costs. It decides between places that look alike.
constexpr double kCostOfDistance = 0.004;
constexpr double kLeastCorrelation = 0.55;
constexpr double kConvincingCorrelation = 0.85;
constexpr double kScaleStep = 1.06;

RANKFACE_VECTORISED double normalisedCrossCorrelation(const std::uint8_t* first, const std::uint8_t* second,
                                                      std::ptrdiff_t pitch) {
    constexpr int kSide = Patch::kSide;
    constexpr int kCount = kSide * kSide;
    std::array<std::uint8_t, kCount> packed;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled next
    for (int y = 0; y < kSide; ++y) std::copy_n(second + y * pitch, kSide, &packed[y * kSide]);
    int sumA = 0;
    int sumB = 0;
    int squaresA = 0;
    int squaresB = 0;
    int products = 0;
    for (int i = 0; i < kCount; ++i) {
        const std::int16_t a = first[i];
        const std::int16_t b = packed[i];
        sumA += a;
        sumB += b;
        squaresA += a * a;
        squaresB += b * b;
        products += a * b;
    }
    const auto centred = [](double both, double left, double right) { return both - left * right / kCount; };
    constexpr double kNoise = 0.5 * kCount;  // Rounding, which is all that a flat patch has.
    return centred(products, sumA, sumB) /
           std::sqrt((centred(squaresA, sumA, sumA) + kNoise) * (centred(squaresB, sumB, sumB) + kNoise));
}

}  // namespace

double peakOf(double before, double at, double after) {
    const double curvature = 2 * at - before - after;
    return curvature > 1e-9 ? std::clamp((after - before) / (2 * curvature), -1.0, 1.0) : 0;
}

Patch::Patch(VideoFrame& frame, const Box& box) {
    frame.extract(box, stepFor(box), {pixels.data(), kSide, kSide});
}

double Patch::stepFor(const Box& box) {
    return std::sqrt(box.w * box.h) * kPatchInBoxes / kSide;
}

double Patch::correlation(const std::uint8_t* corner, std::ptrdiff_t pitch) const {
    return normalisedCrossCorrelation(pixels.data(), corner, pitch);
}

std::optional<Box> Patch::findNear(VideoFrame& frame, const Box& expected) const {
    const double step = stepFor(expected);
    std::array<std::uint8_t, std::size_t{kSearchSide} * kSearchSide> around{};
    frame.extract(expected, step, {around.data(), kSearchSide, kSearchSide});
    const auto correlationAt = [&](int x, int y) {
        return correlation(&around[(y + kSearchRim) * kSearchSide + x + kSearchRim], kSearchSide);
    };
    struct Place {
        int x = 0;
        int y = 0;
        double merit = -1;
    };
    const auto bestAround = [&](const Place& middle, int radius, int stride) {
        Place best = middle;
        for (int y = middle.y - radius; y <= middle.y + radius; y += stride) {
            for (int x = middle.x - radius; x <= middle.x + radius; x += stride) {
                const double merit = correlationAt(x, y) - kCostOfDistance * std::sqrt(x * x + y * y);
                if (merit > best.merit) best = {x, y, merit};
            }
        }
        return best;
    };
    // Mostly the patch is where it was expected, and nothing farther away could match better by much.
    Place best = bestAround({}, 1, 1);
    if (best.merit > kConvincingCorrelation && (best.x != 0 || best.y != 0)) best = bestAround(best, 1, 1);
    if (best.merit <= kConvincingCorrelation || std::max(std::abs(best.x), std::abs(best.y)) > 1)
        best = bestAround(bestAround({}, kSearchRadius, 2), 1, 1);
    const double peak = correlationAt(best.x, best.y);
    if (peak < kLeastCorrelation) return std::nullopt;

    const double right = best.x + peakOf(correlationAt(best.x - 1, best.y), peak, correlationAt(best.x + 1, best.y));
    const double down = best.y + peakOf(correlationAt(best.x, best.y - 1), peak, correlationAt(best.x, best.y + 1));
    const Box found = shifted(expected, step * Shift(right, down));
    const auto correlationAtScale = [&](double factor) { return correlation({frame, scaled(found, factor)}); };
    const double zoom =
        peakOf(correlationAtScale(1 / kScaleStep), correlationAtScale(1), correlationAtScale(kScaleStep));
    return scaled(found, std::pow(kScaleStep, zoom));
}

}  // namespace rankface::tracking
