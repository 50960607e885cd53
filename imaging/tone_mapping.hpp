#pragma once

#include "imaging/canvas.hpp"

namespace rankface {

enum class HdrCurve { pq, hlg };

/// From BT.2020 HDR to what an ordinary screen shows. The reference white of BT.2408 comes out nearly white, and
/// highlights are rolled off above it.
RgbaImage toneMapped(ImageView<const DeepRgba> picture, HdrCurve curve);

}  // namespace rankface
