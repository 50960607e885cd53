#pragma once

#include <string_view>

namespace rankface::media {

/// The orientation, 1 to 8, that a JPEG, PNG, WebP or TIFF file states. 1 if it states none or is damaged.
int exifOrientation(std::string_view file);

}  // namespace rankface::media
