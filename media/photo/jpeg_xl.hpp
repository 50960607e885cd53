#pragma once

#include <string_view>

namespace rankface::media {

/// Whether the header of a JPEG XL file says that it is an animation. FFmpeg would give only its first frame.
bool isAnimatedJpegXl(std::string_view file);

}  // namespace rankface::media
