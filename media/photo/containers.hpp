#pragma once
// The metadata in JPEG, PNG and WebP files, which can be exchanged without touching the compressed picture.

#include "media/photo/photo.hpp"

namespace rankface::media {

/// Whether a PNG chunk is one that every copy in that format keeps.
bool isKeptPngChunk(std::string_view type);
/// The chunk holds `header`, and then `content`.
void appendPngChunk(std::string& file, std::string_view type, std::string_view header, std::string_view content);

PhotoMetadata jpegMetadata(std::string_view file, const StoredPage& page = {});
PhotoMetadata pngMetadata(std::string_view file, const StoredPage& page = {});
PhotoMetadata webpMetadata(std::string_view file, const StoredPage& page = {});

/// The same picture with this metadata, and with nothing else that is not needed to show it: no comment, thumbnail,
/// second picture or clip, whether it is inside the file's structure or after its end.
std::string jpegWith(std::string_view file, const PhotoMetadata& metadata);
std::string pngWith(std::string_view file, const PhotoMetadata& metadata);
std::string webpWith(std::string_view file, const PhotoMetadata& metadata);

bool isLosslessWebp(std::string_view file);

}  // namespace rankface::media
