#pragma once

// Netpbm's formats, PBM, PGM, PPM and PAM, which have a header of text and no compression.

#include <optional>
#include <string_view>

#include "rankface/image.hpp"

namespace rankface::media {

bool startsLikePixmap(std::string_view start);

/// Programs that pipe frames to one another often write such files one after another.
bool isPixmapStream(std::string_view file);

/// The pixels of a binary PGM file of 8 bits, which need no decoding. Nothing for any other file.
std::optional<GreyView> greyMapIn(std::string_view bytes);

}  // namespace rankface::media
