#pragma once

// Reading the structure of picture files without trusting any length in them.

#include <cstdint>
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

struct JpegSegment {
    std::uint8_t marker;
    std::string_view content;
};

/// The segments up to the first scan, which is the last of them and takes the rest of the file.
inline std::vector<JpegSegment> jpegSegments(std::string_view file) {
    std::vector<JpegSegment> segments;
    for (std::size_t at = 2; at + 4 <= file.size() && file[at] == '\xff';) {
        const auto marker = static_cast<std::uint8_t>(file[at + 1]);
        if (marker == 0xff) {  // A fill byte.
            ++at;
            continue;
        }
        const std::size_t length = marker == 0xda ? file.size() : unsignedAt(file, at + 2, 2, true);
        segments.push_back({marker, slice(slice(file, at + 2, length), 2)});
        at += 2 + length;
    }
    return segments;
}

/// The content of the first chunk of this type in a PNG file; its `data()` is null if there is none.
inline std::string_view pngChunk(std::string_view file, std::string_view type) {
    for (std::size_t at = 8; at + 8 <= file.size(); at += 12 + unsignedAt(file, at, 4, true)) {
        if (slice(file, at + 4, 4) == type) return slice(file, at + 8, unsignedAt(file, at, 4, true));
    }
    return {};
}

}  // namespace rankface::media
