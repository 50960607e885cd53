#include "media/exif.hpp"

#include <libexif/exif-data.h>

#include <memory>
#include <string>

#include "media/file_structure.hpp"

namespace rankface::media {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifHeader = "Exif\0\0"sv;

/// `block` is a TIFF structure, with or without the header that JPEG puts before it.
int orientationIn(std::string_view block) {
    const std::string bytes = std::string(block.starts_with(kExifHeader) ? "" : kExifHeader).append(block);
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new(), exif_data_unref);
    if (!data) throw std::bad_alloc();
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);  // It would add and drop tags.
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                        static_cast<unsigned>(bytes.size()));
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry == nullptr || entry->size < sizeof(ExifShort)) return 1;
    const ExifByteOrder order = exif_data_get_byte_order(data.get());
    const ExifLong value =
        entry->format == EXIF_FORMAT_LONG ? exif_get_long(entry->data, order) : exif_get_short(entry->data, order);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
}

/// libexif reads only 64 KiB, and a TIFF file may have its directory anywhere. So that is moved to the front.
std::string exifOfTiff(std::string_view file) {
    const bool bigEndian = file.starts_with("MM\0*"sv);
    if (!bigEndian && !file.starts_with("II*\0"sv)) return {};
    return std::string(bigEndian ? "MM\0*\0\0\0\x08"sv : "II*\0\x08\0\0\0"sv)
        .append(slice(file, unsignedAt(file, 4, 4, bigEndian), 1 << 15));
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
    if (file.starts_with("\xff\xd8")) return orientationIn(exifOfJpeg(file));
    if (file.starts_with("\x89PNG")) return orientationIn(pngChunk(file, "eXIf"));
    if (file.starts_with("RIFF")) return orientationIn(exifOfWebp(file));
    return orientationIn(exifOfTiff(file));
}

}  // namespace rankface::media
