#include "detector/tracking/face_detail.hpp"

#include "base/vectorised.hpp"

namespace rankface::tracking {
namespace {

/// With some of the hair and the outline, a face stays like itself through more of a turn.
constexpr double kWiderView = 1.25;

using Plane = std::array<int, std::size_t{FaceDetail::kSide} * FaceDetail::kSide>;

/// Sums of five neighbours along each column, with rows and columns exchanged.
RANKFACE_VECTORISED Plane summedAndTransposed(const Plane& plane) {
    constexpr int kLength = FaceDetail::kSide;
    Plane sums{};
    for (int y = 0; y < kLength; ++y) {
        std::array<int, kLength> row{};
        for (int tap = y - 2; tap <= y + 2; ++tap) {
            const int* const neighbours = &plane[std::clamp(tap, 0, kLength - 1) * kLength];
            for (int x = 0; x < kLength; ++x) row[x] += neighbours[x];
        }
        for (int x = 0; x < kLength; ++x) sums[x * kLength + y] = row[x];
    }
    return sums;
}

}  // namespace

FaceDetail::FaceDetail(VideoFrame& frame, const Box& place) : time(frame.time), box(place) {
    frame.extract(box, kWiderView * Patch::stepFor(box), {pixels.data(), kSide, kSide});
    Plane shading{};
    std::ranges::copy(pixels, shading.begin());
    for (int pass = 0; pass < 4; ++pass) shading = summedAndTransposed(shading);
    for (std::size_t index = 0; index < pixels.size(); ++index)
        pixels[index] =
            static_cast<std::uint8_t>(std::clamp(128 + 2 * pixels[index] - 2 * shading[index] / 625, 0, 255));
}

double FaceDetail::correlation(const FaceDetail& other) const {
    Patch middle;
    for (int y = 0; y < Patch::kSide; ++y)
        std::copy_n(&other.pixels[(y + kRim) * kSide + kRim], Patch::kSide, &middle.pixels[y * Patch::kSide]);
    double best = -1;
    for (int y = 0; y <= 2 * kRim; ++y) {
        for (int x = 0; x <= 2 * kRim; ++x) best = std::max(best, middle.correlation(&pixels[y * kSide + x], kSide));
    }
    return best;
}

}  // namespace rankface::tracking
