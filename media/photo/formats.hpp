#pragma once

// Telling still pictures apart by their content.

#include <optional>
#include <string>
#include <string_view>

#include "rankface/image.hpp"

namespace rankface::media {

/// Enough of a file's start for `photoFormat`.
inline constexpr std::size_t kSniffBytes = 64;

/// "JPEG", "PNG", "HEIC" and so on, whether or not it can be decoded. Empty for anything else.
std::string_view photoFormat(std::string_view start);

/// Whether what starts like a photo goes on to more: an animation, or a stream of frames such as MJPEG.
bool holdsSeveralPictures(std::string_view bytes);

inline bool isOnePhoto(std::string_view bytes) {
    return !photoFormat(bytes).empty() && !holdsSeveralPictures(bytes);
}

inline bool isHeif(std::string_view format) {
    return format == "HEIC" || format == "AVIF";
}

/// What it is, such as "animated WebP", if no decoder here reads it rightly. Otherwise empty.
std::string unsupportedKind(std::string_view bytes);

/// The pixels of a binary PGM file of 8 bits, which need no decoding. Nothing for any other file.
std::optional<GreyView> greyMapIn(std::string_view bytes);

}  // namespace rankface::media
