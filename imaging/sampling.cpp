#include "imaging/sampling.hpp"

#include <cmath>

#include "base/arithmetic.hpp"

namespace rankface {

Sampling Sampling::anchored(double x, double y, double sourceX, double sourceY, double step, double degrees) {
    Sampling sampling;
    sampling.cosine = static_cast<std::int32_t>(std::lround(step * std::cos(radians(degrees)) * kOnePixel));
    sampling.sine = static_cast<std::int32_t>(std::lround(step * std::sin(radians(degrees)) * kOnePixel));
    const double right = 0.5 - x;  // From the anchor to the centre of the first pixel.
    const double down = 0.5 - y;
    sampling.originX = std::llround((sourceX - 0.5) * kOnePixel + right * sampling.cosine - down * sampling.sine);
    sampling.originY = std::llround((sourceY - 0.5) * kOnePixel + right * sampling.sine + down * sampling.cosine);
    return sampling;
}

int octaveFor(double step) {
    return std::max(0, std::ilogb(step * 1.0001));  // The factor keeps a step of 1.99999 from rounding up to 2.
}

}  // namespace rankface
