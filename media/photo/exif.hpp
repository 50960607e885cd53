#pragma once
// EXIF, with libexif. A `block` is a TIFF structure, without the header that JPEG puts before it. It may be damaged.

#include <map>
#include <string>
#include <string_view>

#include "media/inventory.hpp"

namespace rankface::media {

/// From 1 to 8. It is 1 if the block states none.
int exifOrientation(std::string_view block);

/// The block with this orientation, and without anything that can show or place a face: its thumbnail, the maker's
/// notes and the subject's position. Empty if that leaves nothing to say.
std::string publishableExif(std::string_view block, int orientation);

/// The kinds of thing that the block holds, apart from the orientation.
Inventory exifParts(std::string_view block);
inline const Part kExifSettings{"EXIF settings", "the camera's settings (EXIF)", Part::Privacy::metadata};
inline const Part kExifPlace{"GPS", "the place (GPS)", Part::Privacy::metadata};
inline const Part kThumbnails{"thumbnail", "thumbnails", Part::Privacy::always};

/// The texts that a TIFF file can hold in its main directory, such as the date and the camera, by tag.
std::map<int, std::string> exifTexts(std::string_view block);

/// A block with the orientation and those texts of the directory at `offset` in a TIFF file.
std::string exifOfTiff(std::string_view file, std::size_t offset);

}  // namespace rankface::media
