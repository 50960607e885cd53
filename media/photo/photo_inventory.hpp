#pragma once

#include "media/inventory.hpp"
#include "media/photo/photo.hpp"

namespace rankface::media {

// The `parts` of the formats that need no library for it. A block of a kind that is not known is named by its type.

Inventory jpegParts(std::string_view file, const StoredPage& page, Part& picture);
Inventory pngParts(std::string_view file, const StoredPage& page, Part& picture);
Inventory webpParts(std::string_view file, const StoredPage& page, Part& picture);
Inventory bmpParts(std::string_view file, const StoredPage& page, Part& picture);
Inventory psdParts(std::string_view file, const StoredPage& page, Part& picture);
Inventory radianceParts(std::string_view file, const StoredPage& page, Part& picture);

/// Lists what the blocks of metadata hold, whatever format they came from.
Inventory partsOfMetadata(const PhotoMetadata& blocks, Part& picture);

inline constexpr double kCentimetresInAnInch = 2.54;

/// Programs write 72 or 96 dots per inch when they know no resolution, so those are not listed.
inline void addResolution(double dotsPerInch, Part& picture) {
    if (dotsPerInch > 100) picture.add("resolution");
}

}  // namespace rankface::media
