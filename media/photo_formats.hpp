#pragma once

// Telling still pictures apart by their content.

#include <string>
#include <string_view>

namespace rankface::media {

/// Enough of a file's start for `photoFormat`.
inline constexpr std::size_t kSniffBytes = 64;

/// "JPEG", "PNG", "HEIC" and so on, whether or not it can be decoded. Empty for anything else.
std::string_view photoFormat(std::string_view start);

/// Whether what starts like a photo goes on to more: an animation, or a stream of JPEG or PNG frames.
bool holdsSeveralPictures(std::string_view bytes);

/// The variant of JPEG that no decoder here reads rightly, such as "arithmetic-coded JPEG". Otherwise empty.
std::string unsupportedJpeg(std::string_view bytes);

}  // namespace rankface::media
