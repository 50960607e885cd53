#pragma once

// Telling a photo from an animation, or from a stream of such files one after another, as programs pipe them.

#include <string_view>

namespace rankface::media {

bool isJpegStream(std::string_view file);
bool isAnimatedPngOrStream(std::string_view file);
bool isAnimatedGif(std::string_view file);
bool isWebpStream(std::string_view file);
bool isBmpStream(std::string_view file);

}  // namespace rankface::media
