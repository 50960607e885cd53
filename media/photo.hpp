#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "rankface/image.hpp"

namespace rankface::media {

struct Photo {
    RgbaImage pixels;  ///< Upright.
    std::vector<std::string> warnings{};
};

inline constexpr std::size_t kMaxPhotoBytes = (std::size_t{2} << 30) - (1 << 20);

/// The format is judged by content. Errors name `origin` and, for a format that cannot be read, the format.
Photo decodePhoto(std::string_view bytes, const std::string& origin);
Photo readPhoto(const std::filesystem::path& file);

/// Whether `writePhoto` knows this file's extension.
bool isPhotoName(const std::filesystem::path& file);
/// The content of a file in one of the formats PNG, JPEG, BMP, WebP and TIFF.
std::string encodePhoto(RgbaView pixels, std::string_view format);
/// The format follows the extension. No metadata is written, so no thumbnail or orientation carries over.
void writePhoto(const std::filesystem::path& file, RgbaView pixels);

}  // namespace rankface::media
