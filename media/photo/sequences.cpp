#include "media/photo/sequences.hpp"

#include "media/photo/file_structure.hpp"
#include "media/photo/formats.hpp"

namespace rankface::media {
namespace {

/// Whether another file of the same format starts after the first `length` bytes.
bool isFollowedByAnother(std::string_view file, std::size_t length) {
    return length > 0 && formatOfContent(slice(file, length)) == formatOfContent(file);
}

/// The bytes of the colour table that a GIF's byte of flags announces.
std::size_t gifPaletteBytes(std::size_t flags) {
    constexpr std::size_t kHasPalette = 128;
    constexpr std::size_t kBytesOfTwoColours = 6;
    return (flags & kHasPalette) != 0 ? kBytesOfTwoColours << (flags & 7) : 0;
}

}  // namespace

bool isJpegStream(std::string_view file) {
    for (const auto& [marker, content] : jpegSegments(file)) {
        // A camera appends previews and depth maps to a photo, which it gives EXIF or a Multi-Picture Format segment.
        // The frames of a stream have neither.
        if (marker == jpeg::kApp1 || (marker == jpeg::kApp2 && content.starts_with("MPF"))) return false;
        constexpr std::string_view kEndAndStart = "\xff\xd9\xff\xd8";
        if (marker == jpeg::kStartOfScan) return content.find(kEndAndStart) != std::string_view::npos;
    }
    return false;
}

bool isAnimatedPngOrStream(std::string_view file) {
    const std::size_t framesOfAnimation = bigEndianAt(pngChunk(file, "acTL"), 0, 4);
    return framesOfAnimation > 1 || isFollowedByAnother(file, pngLength(file));
}

bool isAnimatedGif(std::string_view file) {
    constexpr std::size_t kHeaderBytes = 13;
    constexpr std::size_t kFlagsInHeader = 10;
    constexpr char kFrame = ',';
    constexpr char kTrailer = ';';
    constexpr std::size_t kFrameHeaderBytes = 11;
    constexpr std::size_t kFlagsInFrameHeader = 9;
    constexpr std::size_t kExtensionHeaderBytes = 2;

    int frames = 0;
    std::size_t at = kHeaderBytes + gifPaletteBytes(byteAt(file, kFlagsInHeader));
    while (at < file.size() && file[at] != kTrailer) {
        if (file[at] == kFrame) {
            if (++frames > 1) return true;
            at += kFrameHeaderBytes + gifPaletteBytes(byteAt(file, at + kFlagsInFrameHeader));
        } else {
            at += kExtensionHeaderBytes;
        }
        // The data follows in sub-blocks, each after its length, up to an empty one.
        while (const std::size_t length = byteAt(file, at)) at += 1 + length;
        ++at;
    }
    return false;
}

bool isWebpStream(std::string_view file) {
    constexpr std::size_t kRiffHeaderBytes = 8;
    return isFollowedByAnother(file, kRiffHeaderBytes + littleEndianAt(file, 4, 4));
}

bool isBmpStream(std::string_view file) {
    return isFollowedByAnother(file, littleEndianAt(file, 2, 4));
}

}  // namespace rankface::media
