#pragma once

// Thermal and scientific cameras fill only a narrow band of their 16 bits, and others store 10 or 12 bits without
// scaling them. The upper 8 bits of such a picture are nearly flat, so a search would see nothing in them.

#include <optional>

#include "imaging/canvas.hpp"

namespace rankface {

/// The band that the samples use, spread over 8 bits. Nothing if they use more than a quarter of their range.
std::optional<GreyImage> stretchedBand(ImageView<const std::uint16_t> brightness);
/// The same for the brightness of a colour picture.
std::optional<GreyImage> stretchedBand(ImageView<const DeepRgba> colour);

}  // namespace rankface
