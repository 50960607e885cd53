#include "media/photo/exif.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "media/photo/file_structure.hpp"

namespace rankface::media {
namespace {

using ExifPtr = std::unique_ptr<ExifData, void (*)(ExifData*)>;

constexpr std::array kTextTags{EXIF_TAG_IMAGE_DESCRIPTION, EXIF_TAG_MAKE,   EXIF_TAG_MODEL,
                               EXIF_TAG_DATE_TIME,         EXIF_TAG_ARTIST, EXIF_TAG_COPYRIGHT};

ExifPtr parseExif(std::string_view block) {
    const std::string bytes = std::string(kExifHeader).append(block);
    ExifPtr data(exif_data_new(), exif_data_unref);
    if (!data) throw std::bad_alloc();
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);  // It would add and drop tags.
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                        static_cast<unsigned>(bytes.size()));
    return data;
}

void removeTag(ExifContent* directory, ExifTag tag) {
    while (ExifEntry* entry = exif_content_get_entry(directory, tag)) exif_content_remove_entry(directory, entry);
}

}  // namespace

int exifOrientation(std::string_view block) {
    if (block.empty()) return 1;
    const ExifPtr data = parseExif(block);
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry == nullptr || entry->size < sizeof(ExifShort)) return 1;
    const ExifByteOrder order = exif_data_get_byte_order(data.get());
    const ExifLong value =
        entry->format == EXIF_FORMAT_LONG ? exif_get_long(entry->data, order) : exif_get_short(entry->data, order);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
}

std::string publishableExif(std::string_view block, int orientation) {
    if (block.empty() && orientation == 1) return {};
    const ExifPtr data = parseExif(block);
    data->size = 0;  // The thumbnail.
    for (ExifContent* thumbnail = data->ifd[EXIF_IFD_1]; thumbnail->count > 0;)
        exif_content_remove_entry(thumbnail, thumbnail->entries[0]);
    exif_data_set_option(data.get(), EXIF_DATA_OPTION_DONT_CHANGE_MAKER_NOTE);
    for (const int directory : {EXIF_IFD_0, EXIF_IFD_EXIF}) {
        // The sizes would be wrong once the picture has been turned.
        for (const ExifTag tag :
             {EXIF_TAG_MAKER_NOTE, EXIF_TAG_SUBJECT_AREA, EXIF_TAG_SUBJECT_LOCATION, EXIF_TAG_XML_PACKET,
              EXIF_TAG_IMAGE_RESOURCES, EXIF_TAG_IPTC_NAA, EXIF_TAG_XP_KEYWORDS, EXIF_TAG_ORIENTATION,
              EXIF_TAG_IMAGE_WIDTH, EXIF_TAG_IMAGE_LENGTH, EXIF_TAG_PIXEL_X_DIMENSION, EXIF_TAG_PIXEL_Y_DIMENSION})
            removeTag(data->ifd[directory], tag);
    }
    const std::unique_ptr<ExifEntry, void (*)(ExifEntry*)> entry(exif_entry_new(), exif_entry_unref);
    if (!entry) throw std::bad_alloc();
    entry->tag = EXIF_TAG_ORIENTATION;
    exif_content_add_entry(data->ifd[EXIF_IFD_0], entry.get());
    exif_entry_initialize(entry.get(), EXIF_TAG_ORIENTATION);
    exif_set_short(entry->data, exif_data_get_byte_order(data.get()), static_cast<ExifShort>(orientation));

    unsigned char* bytes = nullptr;
    unsigned length = 0;
    exif_data_save_data(data.get(), &bytes, &length);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(bytes, std::free);
    return std::string(slice({reinterpret_cast<const char*>(bytes), length}, kExifHeader.size()));
}

Inventory exifParts(std::string_view block) {
    if (block.empty()) return {};
    const ExifPtr data = parseExif(block);
    Inventory parts;
    if (!exifTexts(block).empty())
        parts.push_back({"EXIF texts", "the date and the camera (EXIF)", Part::Privacy::metadata});
    if (data->ifd[EXIF_IFD_EXIF]->count > 0) parts.push_back(kExifSettings);
    if (data->ifd[EXIF_IFD_GPS]->count > 0) parts.push_back(kExifPlace);
    if (data->size > 0) parts.push_back(kThumbnails);
    if (exif_content_get_entry(data->ifd[EXIF_IFD_EXIF], EXIF_TAG_MAKER_NOTE) != nullptr)
        parts.push_back({"maker notes", "the camera maker's notes", Part::Privacy::always});
    return parts;
}

std::map<int, std::string> exifTexts(std::string_view block) {
    const ExifPtr data = parseExif(block);
    std::map<int, std::string> texts;
    for (const ExifTag tag : kTextTags) {
        const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], tag);
        if (entry != nullptr && entry->format == EXIF_FORMAT_ASCII)
            texts[tag].assign(entry->data, entry->data + entry->size);
    }
    return texts;
}

std::string exifOfTiff(std::string_view file, std::size_t offset) {
    // libexif reads only the first 64 KiB, but a TIFF file may have a directory and its values anywhere. So the wanted
    // entries are copied into a small TIFF structure of their own.
    constexpr std::size_t kEntryBytes = 12;
    constexpr std::size_t kLongestText = 4096;
    const bool bigEndian = file.starts_with("MM");
    std::vector<TiffEntry> entries;
    for (const TiffEntry& entry : tiffEntries(file, offset)) {
        const bool wanted = entry.tag == EXIF_TAG_ORIENTATION || std::ranges::count(kTextTags, entry.tag) > 0;
        if (wanted && entries.size() <= kTextTags.size() && entry.count <= kLongestText) entries.push_back(entry);
    }
    constexpr std::size_t kClassicTiff = 42;
    constexpr std::size_t kFieldBytes = 4;
    std::string block(slice(file, 0, 2));
    block += unsignedBytes(kClassicTiff, 2, bigEndian);
    block += unsignedBytes(8, 4, bigEndian);
    block += unsignedBytes(entries.size(), 2, bigEndian);
    const std::size_t valuesStart = block.size() + entries.size() * kEntryBytes + 4;
    std::string values;
    for (const auto& [tag, type, count, field] : entries) {
        block += unsignedBytes(tag, 2, bigEndian);
        block += unsignedBytes(type, 2, bigEndian);
        block += unsignedBytes(count, 4, bigEndian);
        if (count <= kFieldBytes) {
            block += field.substr(0, kFieldBytes);
            continue;
        }
        block += unsignedBytes(valuesStart + values.size(), kFieldBytes, bigEndian);
        const bool isInField = count <= field.size();
        values +=
            isInField ? field.substr(0, count) : slice(file, unsignedAt(field, 0, field.size(), bigEndian), count);
    }
    return block.append(4, '\0') + values;
}

}  // namespace rankface::media
