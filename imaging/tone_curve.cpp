#include "imaging/tone_curve.hpp"

#include "base/vectorised.hpp"

namespace rankface {
namespace {

/// Lowers each of `lowest` to the line. Everything fits 16 bits, so that a vector takes twice as many pixels.
RANKFACE_VECTORISED void lowerToLine(const std::uint8_t* __restrict levels, int count, ToneCurve::Line line,
                                     std::uint8_t* __restrict lowest) {
    const auto slope = static_cast<std::uint16_t>(line.slope);
    const auto offset = static_cast<std::uint16_t>(line.offset * ToneCurve::kSlopeUnit + ToneCurve::kSlopeUnit / 2);
    for (int x = 0; x < count; ++x) {
        const auto value =
            static_cast<std::uint16_t>(static_cast<std::uint16_t>(levels[x] * slope + offset) / ToneCurve::kSlopeUnit);
        lowest[x] = std::min(static_cast<std::uint8_t>(std::min<std::uint16_t>(value, 255)), lowest[x]);
    }
}

}  // namespace

void ToneCurve::apply(GreyView source, GreyImage& target) const {
    if (lines.empty()) return target.assign(source);
    target.resize(source.size());
    for (int y = 0; y < source.height; ++y) {
        std::fill_n(target.view().row(y), source.width, 255);
        for (const Line& line : lines) lowerToLine(source.row(y), source.width, line, target.view().row(y));
    }
}

}  // namespace rankface
