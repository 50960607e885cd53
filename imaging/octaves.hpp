#pragma once

#include <deque>

#include "imaging/sampling.hpp"

namespace rankface {

/// A picture with its halves, quarters and so on, each made when it is first asked for.
/// Octaves that exist already may be read from several threads.
class Octaves {
public:
    Octaves() = default;
    explicit Octaves(GreyView picture) : picture_(picture) {}

    /// Starts again on a picture, which must outlive its use here. Keeps the memory.
    void reset(GreyView picture);

    /// Octave 0 is the picture itself.
    GreyView at(int octave);

    /// Fills `patch` with what lies around a point of the picture, without aliasing at any `step`.
    void extract(double centreX, double centreY, double step, double degrees, ImageView<std::uint8_t> patch);

private:
    GreyView picture_;
    std::deque<GreyImage> halves_;
    int ready_ = 0;
};

}  // namespace rankface
