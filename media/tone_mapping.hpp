#pragma once

#include <array>

#include "rankface/image.hpp"

namespace rankface::media {

enum class HdrCurve { pq, hlg };
using DeepRgba = std::array<std::uint16_t, 4>;

/// From BT.2020 HDR to what an ordinary screen shows. The reference white of BT.2408 comes out nearly white, and
/// highlights are rolled off above it.
RgbaImage toneMapped(ImageView<const DeepRgba> picture, HdrCurve curve);

}  // namespace rankface::media
