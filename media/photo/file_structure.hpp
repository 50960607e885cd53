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

/// An unsigned number of `count` bytes. It is 0 if they reach past the end.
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

inline std::size_t byteAt(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<std::uint8_t>(bytes[at]) : 0;
}

inline std::size_t bigEndianAt(std::string_view bytes, std::size_t start, std::size_t count) {
    return unsignedAt(bytes, start, count, /*bigEndian=*/true);
}

inline std::size_t littleEndianAt(std::string_view bytes, std::size_t start, std::size_t count) {
    return unsignedAt(bytes, start, count, /*bigEndian=*/false);
}

inline std::string bigEndianBytes(std::size_t value, std::size_t count) {
    return unsignedBytes(value, count, /*bigEndian=*/true);
}

inline std::string littleEndianBytes(std::size_t value, std::size_t count) {
    return unsignedBytes(value, count, /*bigEndian=*/false);
}

/// The markers of JPEG's segments, each of which follows a byte of 0xff.
namespace jpeg {
inline constexpr std::uint8_t kBaselineFrame = 0xc0;  ///< The first of the frame headers, SOF0 to SOF15.
inline constexpr std::uint8_t kProgressiveFrame = 0xc2;
inline constexpr std::uint8_t kHuffmanTables = 0xc4;
inline constexpr std::uint8_t kReserved = 0xc8;
inline constexpr std::uint8_t kLosslessArithmeticFrame = 0xcb;
inline constexpr std::uint8_t kArithmeticConditioning = 0xcc;
inline constexpr std::uint8_t kFirstRestart = 0xd0;
inline constexpr std::uint8_t kStartOfImage = 0xd8;
inline constexpr std::uint8_t kEndOfImage = 0xd9;
inline constexpr std::uint8_t kStartOfScan = 0xda;
inline constexpr std::uint8_t kQuantisationTables = 0xdb;
inline constexpr std::uint8_t kApp0 = 0xe0;   ///< JFIF. No marker from here on is needed to decode the picture.
inline constexpr std::uint8_t kApp1 = 0xe1;   ///< EXIF and XMP.
inline constexpr std::uint8_t kApp2 = 0xe2;   ///< ICC profiles and the Multi-Picture Format.
inline constexpr std::uint8_t kApp13 = 0xed;  ///< Photoshop's captions.
inline constexpr std::uint8_t kApp14 = 0xee;  ///< Adobe's note of how the colours are coded.
inline constexpr std::uint8_t kComment = 0xfe;
}  // namespace jpeg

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
        const std::size_t length = marker == jpeg::kStartOfScan ? file.size() : bigEndianAt(file, at + 2, 2);
        segments.push_back({marker, slice(slice(file, at + 2, length), 2)});
        at += 2 + length;
    }
    return segments;
}

/// The segment that states the size and the coding.
inline JpegSegment jpegFrame(std::string_view file) {
    for (const JpegSegment& segment : jpegSegments(file)) {
        // Three other markers lie among those of the frame headers.
        const bool isInRange = segment.marker >= jpeg::kBaselineFrame && segment.marker < jpeg::kFirstRestart;
        const bool isOther = segment.marker == jpeg::kHuffmanTables || segment.marker == jpeg::kReserved ||
                             segment.marker == jpeg::kArithmeticConditioning;
        if (isInRange && !isOther) return segment;
    }
    return {};
}

/// Up to the end of the first picture. Phones append further pictures and clips.
inline std::size_t jpegLength(std::string_view file) {
    for (std::size_t at = file.find('\xff', 2); at != std::string_view::npos; at = file.find('\xff', at)) {
        const std::size_t marker = byteAt(file, at + 1);
        if (marker == jpeg::kEndOfImage) return at + 2;
        const bool isPadding = marker < jpeg::kBaselineFrame || marker == 0xff;
        const bool standsAlone = marker >= jpeg::kFirstRestart && marker <= jpeg::kStartOfImage;
        at += isPadding || standsAlone ? 1 : 2 + bigEndianAt(file, at + 2, 2);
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
    // After the signature, each has its length, its type, its content and a checksum.
    for (std::size_t at = 8; at + 8 <= file.size();) {
        const std::size_t length = bigEndianAt(file, at, 4);
        chunks.push_back({slice(file, at + 4, 4), slice(file, at + 8, length)});
        if (chunks.back().type == "IEND") break;
        at += 12 + length;
    }
    return chunks;
}

inline std::vector<Chunk> webpChunks(std::string_view file) {
    std::vector<Chunk> chunks;
    // After the RIFF header, each has its type, its length, and its content padded to an even length.
    for (std::size_t at = 12; at + 8 <= file.size();) {
        const std::size_t length = littleEndianAt(file, at + 4, 4);
        chunks.push_back({slice(file, at, 4), slice(file, at + 8, length)});
        at += 8 + length + length % 2;
    }
    return chunks;
}

/// Whether the content of a WebP file's VP8L chunk says that its picture has alpha.
inline bool hasLosslessAlpha(std::string_view content) {
    constexpr std::size_t kAlphaBit = 1 << 28;
    return (littleEndianAt(content, 1, 4) & kAlphaBit) != 0;
}

/// The content of the first chunk of this type. Its `data()` is null if there is none.
inline std::string_view contentOf(const std::vector<Chunk>& chunks, std::string_view type) {
    const auto found = std::ranges::find(chunks, type, &Chunk::type);
    return found != chunks.end() ? found->content : std::string_view();
}

inline std::string_view pngChunk(std::string_view file, std::string_view type) {
    return contentOf(pngChunks(file), type);
}

/// Up to the end of the first picture. 0 if the file is cut short before that.
inline std::size_t pngLength(std::string_view file) {
    constexpr std::size_t kChecksumBytes = 4;
    const std::string_view end = pngChunk(file, "IEND");
    return end.data() != nullptr ? static_cast<std::size_t>(end.data() - file.data()) + kChecksumBytes : 0;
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
        const bool isLarge = bigEndianAt(file, 0, 4) == 1;
        const std::size_t stated = isLarge ? bigEndianAt(file, 8, 8) : bigEndianAt(file, 0, 4);
        const std::size_t length = stated < 8 ? file.size() : stated;  // 0 stands for the rest of the file.
        boxes.push_back({file.substr(4, 4), slice(file.substr(0, length), isLarge ? 16 : 8)});
        file = slice(file, length);
    }
    return boxes;
}

}  // namespace rankface::media
