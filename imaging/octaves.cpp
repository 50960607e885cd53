#include "imaging/octaves.hpp"

#include <cmath>

#include "base/arithmetic.hpp"

namespace rankface {

void Octaves::reset(GreyView picture) {
    picture_ = picture;
    ready_ = 0;
}

GreyView Octaves::at(int octave) {
    for (; ready_ < octave; ++ready_) {
        if (countOf(halves_) == ready_) halves_.emplace_back();
        halve(at(ready_), halves_[ready_]);
    }
    return octave == 0 ? picture_ : GreyView(halves_[octave - 1]);
}

void Octaves::extract(double centreX, double centreY, double step, double degrees, ImageView<std::uint8_t> patch) {
    const int octave = octaveFor(step);
    const double shrink = std::ldexp(1, -octave);
    resample(at(octave),
             Sampling::anchored(patch.width / 2.0, patch.height / 2.0, centreX * shrink, centreY * shrink,
                                step * shrink, degrees),
             patch);
}

}  // namespace rankface
