#include "app/gui/session/overlays.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "imaging/octaves.hpp"
#include "rankface/stages.hpp"

namespace rankface::gui {
namespace {

constexpr int kOverlaySide = 256;
constexpr int kMostCorners = 3000;

Array asFloats(GreyView picture) {
    Array values(Element::float32, {picture.width, picture.height});
    const ImageView<float> floats{values.edit<float>().data(), picture.width, picture.height};
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) floats.at(x, y) = static_cast<float>(picture.at(x, y)) / 255;
    }
    return values;
}

}  // namespace

Exposure measureExposure(RgbaView picture) {
    const int step = divideRoundingUp(std::max(picture.width, picture.height), kOverlaySide);
    RgbaImage sample({divideRoundingUp(picture.width, step), divideRoundingUp(picture.height, step)});
    for (int y = 0; y < sample.height(); ++y) {
        for (int x = 0; x < sample.width(); ++x) sample.at(x, y) = picture.at(x * step, y * step);
    }
    const Array summary = (Stage("unpack_color") >> Stage("reduce")).run(Processor::cpu(), Array(sample));
    const Vec4 values = summary.values<Vec4>().front();
    return {values.x, values.y, values.z};
}

std::vector<Vec2> findCorners(GreyView picture) {
    const Array mask =
        Chain::parse(
            "gaussian_horizontal>>gaussian_vertical>>sobel>>harris_tensor>>harris_response>>nonmax(threshold=2e-7)")
            .run(Processor::cpu(), asFloats(picture));
    const std::span<const std::uint32_t> marks = mask.values<std::uint32_t>();
    const auto step = std::count(marks.begin(), marks.end(), 1) / kMostCorners + 1;
    std::vector<Vec2> corners;
    int seen = 0;
    for (int index = 0; index < countOf(marks); ++index) {
        if (marks[index] == 0) continue;
        const auto [y, x] = std::div(index, picture.width);
        if (seen % step == 0) corners.push_back({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        ++seen;
    }
    return corners;
}

RgbaImage spectrumOf(GreyView picture) {
    GreyImage square({kOverlaySide, kOverlaySide});
    Octaves(picture).extract(picture.width / 2.0, picture.height / 2.0,
                             1.0 * std::min(picture.width, picture.height) / kOverlaySide, 0, square.view());
    const Array magnitudes =
        Chain::parse("to_complex>>dft_rows>>dft_columns>>magnitude").run(Processor::cpu(), asFloats(square));
    const ImageView<const float> spectrum{magnitudes.values<float>().data(), kOverlaySide, kOverlaySide};
    // The quadrants change places, as in fftshift.
    const auto shifted = [](int position) { return (position + kOverlaySide / 2) % kOverlaySide; };
    for (int y = 0; y < kOverlaySide; ++y) {
        for (int x = 0; x < kOverlaySide; ++x) {
            const float brightness = std::min(255.0F, 32 * std::log1p(spectrum.at(x, y)));
            square.at(shifted(x), shifted(y)) = static_cast<std::uint8_t>(brightness);
        }
    }
    return toRgba(square);
}

}  // namespace rankface::gui
