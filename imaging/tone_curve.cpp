#include "imaging/tone_curve.hpp"

#include <array>

#include "base/vectorised.hpp"

namespace rankface {
namespace {

/// The levels are gone through once for this many lines, which is as many as a usual curve has.
constexpr std::size_t kLinesAtOnce = 3;
constexpr ToneCurve::Line kWhite{0, 255};

/// Lowers each of `lowest` to the lines, or sets it if they are the first. Everything fits 16 bits, so that a vector
/// takes twice as many pixels.
RANKFACE_VECTORISED void lowerToLines(const std::uint8_t* __restrict levels, int count,
                                      const std::array<ToneCurve::Line, kLinesAtOnce>& lines, bool areFirst,
                                      std::uint8_t* __restrict lowest) {
    constexpr int kUnit = ToneCurve::kSlopeUnit;
    std::array<std::uint16_t, kLinesAtOnce> slopes{};
    std::array<std::uint16_t, kLinesAtOnce> offsets{};
    for (std::size_t index = 0; index < kLinesAtOnce; ++index) {
        slopes[index] = static_cast<std::uint16_t>(lines[index].slope);
        offsets[index] = static_cast<std::uint16_t>(lines[index].offset * kUnit + kUnit / 2);
    }
    for (int x = 0; x < count; ++x) {
        std::uint16_t value = 255 * kUnit;
        for (std::size_t index = 0; index < kLinesAtOnce; ++index)
            value = std::min(value, static_cast<std::uint16_t>(levels[x] * slopes[index] + offsets[index]));
        const auto level = static_cast<std::uint8_t>(value / kUnit);
        lowest[x] = areFirst ? level : std::min(level, lowest[x]);
    }
}

}  // namespace

const ToneCurve& ToneCurve::forShadows() {
    static const ToneCurve curve{
        {{.slope = 64, .offset = 0}, {.slope = 24, .offset = 30}, {.slope = 11, .offset = 80}}};
    return curve;
}

void ToneCurve::apply(GreyView source, GreyImage& target) const {
    if (lines.empty()) return target.assign(source);
    target.resize(source.size());
    for (int y = 0; y < source.height; ++y) {
        for (std::size_t first = 0; first < lines.size(); first += kLinesAtOnce) {
            std::array some{kWhite, kWhite, kWhite};
            std::copy_n(&lines[first], std::min(kLinesAtOnce, lines.size() - first), some.begin());
            lowerToLines(source.row(y), source.width, some, first == 0, target.view().row(y));
        }
    }
}

}  // namespace rankface
