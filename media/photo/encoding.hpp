#pragma once

// The `encode` of each format that can be written: it chooses the quality, calls the library, and adds the metadata.

#include "media/photo/photo.hpp"

namespace rankface::media {

std::string encodeAsJpeg(const Photo& photo, const Compression& compression);
std::string encodeAsPng(const Photo& photo, const Compression& compression);
std::string encodeAsWebp(const Photo& photo, const Compression& compression);
std::string encodeAsTiff(const Photo& photo, const Compression& compression);
std::string encodeAsAvif(const Photo& photo, const Compression& compression);
std::string encodeAsHeic(const Photo& photo, const Compression& compression);
std::string encodeAsBmp(const Photo& photo, const Compression& compression);

}  // namespace rankface::media
