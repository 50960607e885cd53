#include "imaging/tone_mapping.hpp"

#include <cmath>

namespace rankface {
namespace {

constexpr int kTableSize = 4096;
constexpr double kReferenceWhiteNits = 203;
constexpr float kBrightest = 4;  // In reference whites; the roll-off has all but ended there.

using Table = std::array<float, kTableSize>;

template <typename Function>
Table tabulate(Function function) {
    Table table{};
    for (int i = 0; i < kTableSize; ++i) table[i] = static_cast<float>(function(i / (kTableSize - 1.0)));
    return table;
}

// The two curves of BT.2100, from signal to light in reference whites.

double pqLight(double signal) {
    const double power = std::pow(signal, 1 / 78.84375);
    return 10000 * std::pow(std::max(power - 0.8359375, 0.0) / (18.8515625 - 18.6875 * power), 1 / 0.1593017578125) /
           kReferenceWhiteNits;
}

double hlgLight(double signal) {
    const double scene =
        signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return 1000 * std::pow(scene, 1.2) / kReferenceWhiteNits;
}

/// The 8-bit value that shows some light. Its table is indexed by the light's square root, so that the shadows, where
/// the eye is keenest, get most of the entries.
double screenValue(double root) {
    constexpr double kKnee = 0.7;
    const double light = root * root * kBrightest;
    const double rolled = light < kKnee ? light : kKnee + (1 - kKnee) * std::tanh((light - kKnee) / (1 - kKnee));
    return 255 * std::pow(rolled, 1 / 2.4) + 0.5;
}

}  // namespace

RgbaImage toneMapped(ImageView<const DeepRgba> picture, HdrCurve curve) {
    static const Table pq = tabulate(pqLight);
    static const Table hlg = tabulate(hlgLight);
    static const Table screen = tabulate(screenValue);
    const Table& toLight = curve == HdrCurve::pq ? pq : hlg;
    const auto show = [&](float light) {
        return static_cast<std::uint8_t>(
            screen[static_cast<int>(std::sqrt(std::clamp(light / kBrightest, 0.0F, 1.0F)) * (kTableSize - 1))]);
    };
    RgbaImage result(picture.size());
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const float r = toLight[picture.at(x, y)[0] >> 4];
            const float g = toLight[picture.at(x, y)[1] >> 4];
            const float b = toLight[picture.at(x, y)[2] >> 4];
            // BT.2020 primaries to BT.709.
            result.at(x, y) = {show(1.6605F * r - 0.5876F * g - 0.0728F * b),
                               show(-0.1246F * r + 1.1329F * g - 0.0083F * b),
                               show(-0.0182F * r - 0.1006F * g + 1.1187F * b)};
        }
    }
    return result;
}

}  // namespace rankface
