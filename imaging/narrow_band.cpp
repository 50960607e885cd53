#include "imaging/narrow_band.hpp"

#include <algorithm>
#include <array>

namespace rankface {
namespace {

constexpr int kDeepLevels = 1 << 16;
constexpr int kWidestNarrowBand = kDeepLevels / 4;
/// A flat picture is not stretched further than this, which would only bring up its noise.
constexpr int kNarrowestBand = 64;
constexpr int kBlockSide = 4;

struct Band {
    int lowest = kDeepLevels;
    int highest = 0;

    [[nodiscard]] bool isNarrow() const { return highest - lowest <= kWidestNarrowBand; }
};

/// The range of the picture's values. Each small block gives the median of three pixels on its diagonal, which ignores
/// dead and hot pixels, rows and columns. Percentiles would also ignore a small face on a plain ground. The scan ends
/// early once the band is wide.
template <typename Pixel, typename Brightness>
Band bandOf(ImageView<const Pixel> picture, Brightness brightnessOf) {
    Band band;
    for (int top = 0; top + kBlockSide <= picture.height && band.isNarrow(); top += kBlockSide) {
        for (int left = 0; left + kBlockSide <= picture.width; left += kBlockSide) {
            std::array<int, 3> diagonal{};
            for (int step = 0; step < 3; ++step) diagonal.at(step) = brightnessOf(picture.at(left + step, top + step));
            const auto [least, most] = std::minmax(diagonal[0], diagonal[1]);
            const int median = std::clamp(diagonal[2], least, most);
            band.lowest = std::min(band.lowest, median);
            band.highest = std::max(band.highest, median);
        }
    }
    return band;
}

template <typename Pixel, typename Brightness>
std::optional<GreyImage> stretched(ImageView<const Pixel> picture, Brightness brightnessOf) {
    const Band band = bandOf(picture, brightnessOf);
    if (band.highest < band.lowest || !band.isNarrow()) return std::nullopt;
    const int width = std::max(band.highest - band.lowest, kNarrowestBand);
    GreyImage grey(picture.size());
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const int level = std::clamp(brightnessOf(picture.at(x, y)) - band.lowest, 0, width);
            grey.at(x, y) = static_cast<std::uint8_t>(level * 255 / width);
        }
    }
    return grey;
}

}  // namespace

std::optional<GreyImage> stretchedBand(ImageView<const std::uint16_t> brightness) {
    return stretched(brightness, [](std::uint16_t sample) { return int{sample}; });
}

std::optional<GreyImage> stretchedBand(ImageView<const DeepRgba> colour) {
    return stretched(colour, [](const DeepRgba& pixel) { return (pixel[0] + 2 * pixel[1] + pixel[2]) / 4; });
}

}  // namespace rankface
