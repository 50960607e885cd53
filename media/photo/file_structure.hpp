#pragma once

// Reading the structure of picture files without trusting any length in them.

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rankface::media {

/// Like `substr`, but empty past the end.
inline std::string_view slice(std::string_view bytes, std::size_t start, std::size_t count = std::string_view::npos) {
    return start <= bytes.size() ? bytes.substr(start, count) : std::string_view();
}

/// 0 past the end.
inline std::size_t unsignedAt(std::string_view bytes, std::size_t start, std::size_t count, bool bigEndian) {
    const std::string_view digits = slice(bytes, start, count);
    std::size_t value = 0;
    for (std::size_t i = 0; digits.size() == count && i < count; ++i) {
        value = value << 8 | static_cast<std::uint8_t>(digits[bigEndian ? i : count - 1 - i]);
    }
    return value;
}

/// The reverse of `unsignedAt`.
inline std::string unsignedBytes(std::size_t value, std::size_t count, bool bigEndian) {
    std::string digits(count, '\0');
    for (std::size_t i = 0; i < count; ++i, value >>= 8)
        digits[bigEndian ? count - 1 - i : i] = static_cast<char>(value & 255);
    return digits;
}

/// What JPEG puts before an EXIF block. Some programs do so in other formats too.
inline constexpr std::string_view kExifHeader("Exif\0\0", 6);

struct JpegSegment {
    std::uint8_t marker = 0;
    std::string_view content;
};

/// The segments up to the first scan, which is the last of them and takes the rest of the file.
inline std::vector<JpegSegment> jpegSegments(std::string_view file) {
    std::vector<JpegSegment> segments;
    for (std::size_t at = 2; at + 4 <= file.size();) {
        const auto marker = static_cast<std::uint8_t>(file[at + 1]);
        if (file[at] != '\xff' || marker == 0xff || marker == 0) {  // Decoders pass over stray bytes too.
            ++at;
            continue;
        }
        const std::size_t length = marker == 0xda ? file.size() : unsignedAt(file, at + 2, 2, true);
        segments.push_back({marker, slice(slice(file, at + 2, length), 2)});
        at += 2 + length;
    }
    return segments;
}

/// The segment that states the size and the coding.
inline JpegSegment jpegFrame(std::string_view file) {
    for (const JpegSegment& segment : jpegSegments(file)) {
        if (segment.marker >> 4 == 0xc && segment.marker != 0xc4 && segment.marker != 0xc8 && segment.marker != 0xcc)
            return segment;
    }
    return {};
}

/// Up to the end of the first picture. Phones append further pictures and clips.
inline std::size_t jpegLength(std::string_view file) {
    for (std::size_t at = 2; (at = file.find('\xff', at)) != std::string_view::npos;) {
        const std::size_t marker = unsignedAt(file, at + 1, 1, true);
        if (marker == 0xd9) return at + 2;
        const bool hasLength = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8);
        at += hasLength ? 2 + unsignedAt(file, at + 2, 2, true) : 1;
    }
    return file.size();
}

struct Chunk {
    std::string_view type;
    std::string_view content;
};

/// Up to the chunk that ends the first picture.
inline std::vector<Chunk> pngChunks(std::string_view file) {
    std::vector<Chunk> chunks;
    for (std::size_t at = 8; at + 8 <= file.size() && (chunks.empty() || chunks.back().type != "IEND");
         at += 12 + unsignedAt(file, at, 4, true))
        chunks.push_back({slice(file, at + 4, 4), slice(file, at + 8, unsignedAt(file, at, 4, true))});
    return chunks;
}

inline std::vector<Chunk> webpChunks(std::string_view file) {
    std::vector<Chunk> chunks;
    for (std::size_t at = 12; at + 8 <= file.size(); at += 8 + (unsignedAt(file, at + 4, 4, false) + 1) / 2 * 2)
        chunks.push_back({slice(file, at, 4), slice(file, at + 8, unsignedAt(file, at + 4, 4, false))});
    return chunks;
}

/// The content of the first chunk of this type. Its `data()` is null if there is none.
inline std::string_view contentOf(const std::vector<Chunk>& chunks, std::string_view type) {
    const auto found = std::ranges::find(chunks, type, &Chunk::type);
    return found != chunks.end() ? found->content : std::string_view();
}

inline std::string_view pngChunk(std::string_view file, std::string_view type) {
    return contentOf(pngChunks(file), type);
}

/// An entry in a directory of a TIFF or BigTIFF file.
struct TiffEntry {
    std::size_t tag = 0;
    std::size_t type = 0;
    std::size_t count = 0;
    std::string_view field;  ///< The values if they fit, and otherwise their offset in the file.
};

inline std::vector<TiffEntry> tiffEntries(std::string_view file, std::size_t directory) {
    const bool bigEndian = file.starts_with("MM");
    const bool isBigTiff = slice(file, 2, 2).find('+') != std::string_view::npos;
    const std::size_t countBytes = isBigTiff ? 8 : 2;
    const std::size_t fieldBytes = isBigTiff ? 8 : 4;
    const std::size_t entryBytes = 4 + 2 * fieldBytes;
    const std::size_t count = unsignedAt(file, directory, countBytes, bigEndian);
    std::vector<TiffEntry> entries;
    for (std::string_view rest = slice(slice(file, directory), countBytes);
         entries.size() < count && rest.size() >= entryBytes; rest.remove_prefix(entryBytes)) {
        entries.push_back({.tag = unsignedAt(rest, 0, 2, bigEndian),
                           .type = unsignedAt(rest, 2, 2, bigEndian),
                           .count = unsignedAt(rest, 4, fieldBytes, bigEndian),
                           .field = rest.substr(4 + fieldBytes, fieldBytes)});
    }
    return entries;
}

/// The outermost boxes of an MP4, HEIF or JPEG XL file, as far as they begin within these bytes.
inline std::vector<Chunk> topLevelBoxes(std::string_view file) {
    std::vector<Chunk> boxes;
    while (file.size() >= 8) {
        const bool isLarge = unsignedAt(file, 0, 4, true) == 1;
        const std::size_t stated = isLarge ? unsignedAt(file, 8, 8, true) : unsignedAt(file, 0, 4, true);
        const std::size_t length = stated < 8 ? file.size() : stated;  // 0 stands for the rest of the file.
        boxes.push_back({file.substr(4, 4), slice(file.substr(0, length), isLarge ? 16 : 8)});
        file = slice(file, length);
    }
    return boxes;
}

}  // namespace rankface::media
