#pragma once

#include <functional>

#include "detector/cascade/cascade.hpp"
#include "rankface/face.hpp"

namespace rankface::gui {

/// Some words, and the pixel of a picture at which they end below and begin on the left.
struct PictureLabel {
    FacePoint at;
    std::string text;
};

/// All slices of the windowed sums of one level of the pyramid.
///
/// Each block size has a cell, and in that a slice for each of its shifts. A texel holds four sums that lie side by
/// side, so the sums are tinted red, green, blue and grey in turn, for R, G, B and A.
struct SliceSheet {
    RgbaImage pixels;
    std::vector<PictureLabel> labels;
};

/// Gives the means of the blocks of this size that start at this shift.
using SliceReader = std::function<GreyImage(Size block, int shiftX, int shiftY)>;

SliceSheet sheetOf(const std::vector<Size>& blocks, Size level, const SliceReader& read);

/// A slice as the reference works it out on the CPU.
GreyImage blockMeans(GreyView level, Size block, int shiftX, int shiftY);

}  // namespace rankface::gui
