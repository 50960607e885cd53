#pragma once

#include <array>
#include <string_view>

#include "imaging/canvas.hpp"
#include "rankface/masks.hpp"

namespace rankface {

inline constexpr std::array<std::string_view, 5> kMaskNames{"box", "blur", "mosaic", "solid", "none"};
inline constexpr std::array<std::string_view, 2> kShapeNames{"oval", "box"};

/// The style's own, or the default for its kind and shape.
double marginOf(const MaskStyle& style);

/// As the public `paintMasks`, on a picture of any layout.
void paintMasks(const Canvas& canvas, const Masks& masks, const MaskStyle& style);

}  // namespace rankface
