#pragma once

#include "media/inventory.hpp"
#include "media/photo/photo.hpp"

namespace rankface::media {

/// For a format other than TIFF and HEIF: adds to `picture` what the file's structure says of it, and returns the parts
/// that lie beside it. A block of a kind that is not known is named by its type.
Inventory partsInStructure(std::string_view file, Part& picture);

/// Lists what the blocks of metadata hold, whatever format they came from.
Inventory partsOfMetadata(const PhotoMetadata& blocks, Part& picture);

/// Screens' 72 and 96 dots per inch say nothing, and are not listed.
inline void addResolution(double dotsPerInch, Part& picture) {
    if (dotsPerInch > 100) picture.add("resolution");
}

}  // namespace rankface::media
