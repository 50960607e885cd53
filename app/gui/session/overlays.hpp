#pragma once

// What the imaging stages can tell about a picture, for showing over it.

#include <vector>

#include "rankface/array.hpp"

namespace rankface::gui {

/// From 0 to 1.
struct Exposure {
    float lowest = 0;
    float highest = 0;
    float mean = 0;
};

/// From an even grid of at most 256×256 of the pixels.
Exposure measureExposure(RgbaView picture);

/// Harris corners, in pixels. If there are thousands, only every n-th is given.
std::vector<Vec2> findCorners(GreyView picture);

/// The logarithm of the magnitude, with the lowest frequency in the middle, of the picture's central square.
RgbaImage spectrumOf(GreyView picture);

}  // namespace rankface::gui
