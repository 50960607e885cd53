#include "media/exif.hpp"

#include "media/file_structure.hpp"

namespace rankface::media {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifHeader = "Exif\0\0"sv;

int fromTiff(std::string_view tiff) {
    constexpr std::size_t kOrientationTag = 0x0112;
    constexpr std::size_t kLongType = 4;
    constexpr std::size_t kEntrySize = 12;
    if (tiff.starts_with(kExifHeader)) tiff.remove_prefix(kExifHeader.size());
    const bool bigEndian = tiff.starts_with("MM\0*"sv);
    if (!bigEndian && !tiff.starts_with("II*\0"sv)) return 1;
    const std::size_t directory = unsignedAt(tiff, 4, 4, bigEndian);
    for (std::size_t index = 0, count = unsignedAt(tiff, directory, 2, bigEndian); index < count; ++index) {
        const std::string_view entry = slice(tiff, directory + 2 + index * kEntrySize, kEntrySize);
        if (unsignedAt(entry, 0, 2, bigEndian) != kOrientationTag) continue;
        const std::size_t value =
            unsignedAt(entry, 8, unsignedAt(entry, 2, 2, bigEndian) == kLongType ? 4 : 2, bigEndian);
        return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
    }
    return 1;
}

std::string_view exifOfJpeg(std::string_view file) {
    for (const auto& [marker, content] : jpegSegments(file)) {
        if (marker == 0xe1 && content.starts_with(kExifHeader)) return content;
    }
    return {};
}

std::string_view exifOfWebp(std::string_view file) {
    for (std::size_t at = 12; at + 8 <= file.size(); at += 8 + (unsignedAt(file, at + 4, 4, false) + 1) / 2 * 2) {
        if (slice(file, at, 4) == "EXIF") return slice(file, at + 8, unsignedAt(file, at + 4, 4, false));
    }
    return {};
}

}  // namespace

int exifOrientation(std::string_view file) {
    if (file.starts_with("\xff\xd8")) return fromTiff(exifOfJpeg(file));
    if (file.starts_with("\x89PNG")) return fromTiff(pngChunk(file, "eXIf"));
    if (file.starts_with("RIFF")) return fromTiff(exifOfWebp(file));
    return fromTiff(file);
}

}  // namespace rankface::media
