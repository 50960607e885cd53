#pragma once

#include <array>
#include <string_view>

#include "imaging/canvas.hpp"
#include "rankface/masks.hpp"

namespace rankface {

inline constexpr std::array<std::string_view, 4> kMaskNames{"box", "blur", "mosaic", "solid"};

/// As the public `paintMasks`, on a picture of any layout.
void paintMasks(const Canvas& canvas, const std::vector<Face>& faces, const MaskStyle& style);

}  // namespace rankface
