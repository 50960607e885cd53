#pragma once

#include <array>
#include <string_view>

#include "imaging/canvas.hpp"

namespace rankface {

enum class MaskKind { box, blur, mosaic, solid };
inline constexpr std::array<std::string_view, 4> kMaskNames{"box", "blur", "mosaic", "solid"};

/// A rectangle that is turned clockwise about its centre. It may reach out of the picture.
struct MaskArea {
    double centreX = 0;
    double centreY = 0;
    double width = 0;
    double height = 0;
    double degrees = 0;
};

/// `strength` scales the blur's radius, the mosaic's cells and the box's line. At 1, blur and mosaic leave about
/// four values across the area, which is too few to tell a face by.
void paintMask(const Canvas& canvas, const MaskArea& area, MaskKind kind, double strength);

}  // namespace rankface
