#pragma once

// The definition of resizing and turning. It is all integers, so that every back end gets the same pixels.

#include <cstdint>

#include "rankface/image.hpp"

namespace rankface {

/// Positions have 16 fractional bits, of which the upper 8 weigh the neighbours.
inline constexpr int kPositionBits = 16;
inline constexpr int kOnePixel = 1 << kPositionBits;

/// Where each pixel of a new picture lies in its source, which may be resized and turned.
/// Position 0 is the centre of the source's first pixel.
struct Sampling {
    std::int64_t originX = 0;
    std::int64_t originY = 0;
    /// One pixel to the right moves by (cosine, sine) in the source, and one pixel down by (−sine, cosine).
    std::int32_t cosine = kOnePixel;
    std::int32_t sine = 0;
    /// Farther outside the source than this many pixels, its edge is no longer repeated and the picture is flat.
    std::int32_t reach = 1 << 24;

    /// Maps the point (`x`, `y`) of the new picture to (`sourceX`, `sourceY`), both counted from the top left corner,
    /// with `step` source pixels to a pixel. What is turned clockwise by `degrees` in the source comes out upright.
    static Sampling anchored(double x, double y, double sourceX, double sourceY, double step, double degrees = 0);

    [[nodiscard]] std::int64_t sourceX(std::int64_t x, std::int64_t y) const { return originX + x * cosine - y * sine; }
    [[nodiscard]] std::int64_t sourceY(std::int64_t x, std::int64_t y) const { return originY + x * sine + y * cosine; }

    /// The same mapping for the part of the new picture that starts at (`x`, `y`).
    [[nodiscard]] Sampling from(int x, int y) const { return {sourceX(x, y), sourceY(x, y), cosine, sine, reach}; }
    bool operator==(const Sampling&) const = default;
};

inline constexpr std::uint8_t kBeyondReach = 128;

constexpr int wholePixel(std::int64_t position) {
    return static_cast<int>(position >> kPositionBits);
}

/// How much of the next pixel a position takes, in 256ths.
constexpr int nextWeight(std::int64_t position) {
    return static_cast<int>(position >> (kPositionBits - 8)) & 255;
}

constexpr int blend(int first, int second, int weight) {
    return (first * (256 - weight) + second * weight + 128) >> 8;
}

/// Bilinear: down the two columns first, then across, rounding each time.
inline std::uint8_t samplePixel(GreyView source, const Sampling& sampling, int x, int y) {
    const std::int64_t sourceX = sampling.sourceX(x, y);
    const std::int64_t sourceY = sampling.sourceY(x, y);
    const int left = wholePixel(sourceX);
    const int top = wholePixel(sourceY);
    if (std::max({-left, -top, left - source.width, top - source.height}) > sampling.reach) return kBeyondReach;
    const auto column = [&](int at) {
        return blend(source.clampedAt(at, top), source.clampedAt(at, top + 1), nextWeight(sourceY));
    };
    return static_cast<std::uint8_t>(blend(column(left), column(left + 1), nextWeight(sourceX)));
}

constexpr Size halved(Size size) {
    return {(size.width + 1) / 2, (size.height + 1) / 2};
}

/// A pixel of the next octave: the rounded mean of 2×2.
inline std::uint8_t halvedPixel(GreyView source, int x, int y) {
    const int sum = source.clampedAt(2 * x, 2 * y) + source.clampedAt(2 * x + 1, 2 * y) +
                    source.clampedAt(2 * x, 2 * y + 1) + source.clampedAt(2 * x + 1, 2 * y + 1);
    return static_cast<std::uint8_t>((sum + 2) >> 2);
}

/// The octave to sample for `step` source pixels to a pixel: the one that leaves a step below 2.
int octaveFor(double step);

/// The columns that `resample` takes at a time, which lets its tables live on the stack.
inline constexpr int kResampleBand = 512;

/// `samplePixel` and `halvedPixel` for whole pictures, with vector instructions.
void resample(GreyView source, const Sampling& sampling, ImageView<std::uint8_t> target);
void halve(GreyView source, GreyImage& target);

}  // namespace rankface
