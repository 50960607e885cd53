#include "media/photo_formats.hpp"

#include <array>

#include "media/file_structure.hpp"

namespace rankface::media {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view format;
};

constexpr auto kSignatures = std::to_array<Signature>({
    {0, "\xff\xd8\xff", "JPEG"},
    {0, "\x89PNG", "PNG"},
    {0, "GIF8", "GIF"},
    {8, "WEBP", "WebP"},
    {8, "CR\x02", "camera raw"},
    {4, "ftypcrx ", "camera raw"},
    {0, "FUJIFILMCCD-RAW", "camera raw"},
    {0, "IIRO", "camera raw"},
    {0, "IIU\0"sv, "camera raw"},
    {0, "II*\0"sv, "TIFF"},
    {0, "MM\0*"sv, "TIFF"},
    {0, "8BPS", "PSD"},
    {0, "#?RADIANCE", "Radiance"},
    {0, "qoif", "QOI"},
    {4, "jP  \r\n", "JPEG 2000"},
    {0, "\xff\x4f\xff\x51", "JPEG 2000"},
    {0, "\xff\x0a", "JPEG XL"},
    {4, "JXL \r\n", "JPEG XL"},
    {4, "ftyphei", "HEIC"},
    {4, "ftyphev", "HEIC"},
    {4, "ftypmif1", "HEIC"},
    {4, "ftypmsf1", "HEIC"},
    {4, "ftypavif", "AVIF"},
});

bool hasSeveralGifFrames(std::string_view file) {
    const auto paletteBytes = [&](std::size_t flagsAt) {
        const std::size_t flags = unsignedAt(file, flagsAt, 1, true);
        return flags >= 128 ? std::size_t{6} << (flags & 7) : 0;
    };
    int frames = 0;
    for (std::size_t at = 13 + paletteBytes(10); at < file.size() && file[at] != ';' && frames < 2; ++at) {
        frames += file[at] == ',' ? 1 : 0;
        at += file[at] == ',' ? 11 + paletteBytes(at + 9) : 2;
        while (const std::size_t length = unsignedAt(file, at, 1, true)) at += 1 + length;
    }
    return frames > 1;
}

bool isJpegStream(std::string_view file) {
    for (const auto& [marker, content] : jpegSegments(file)) {
        // Cameras append previews and depth maps to a photo, and announce them with these.
        if (marker == 0xe1 || (marker == 0xe2 && content.starts_with("MPF"))) return false;
        if (marker == 0xda) return content.find("\xff\xd9\xff\xd8") != std::string_view::npos;
    }
    return false;
}

}  // namespace

std::string_view photoFormat(std::string_view start) {
    for (const auto& [offset, bytes, format] : kSignatures) {
        if (slice(start, offset).starts_with(bytes)) return format;
    }
    if (start.starts_with("BM") && slice(start, 15, 3) == "\0\0\0"sv) return "BMP";
    if (start.size() > 2 && start[0] == 'P' && start[1] >= '1' && start[1] <= '7' &&
        " \t\r\n"sv.find(start[2]) != std::string_view::npos)
        return "PNM";
    return {};
}

bool holdsSeveralPictures(std::string_view bytes) {
    const std::string_view format = photoFormat(bytes);
    if (format == "GIF") return hasSeveralGifFrames(bytes);
    if (format == "JPEG") return isJpegStream(bytes);
    if (format != "PNG") return false;
    const std::string_view end = pngChunk(bytes, "IEND");
    return unsignedAt(pngChunk(bytes, "acTL"), 0, 4, true) > 1 ||
           (end.data() != nullptr &&
            photoFormat(slice(bytes, static_cast<std::size_t>(end.data() - bytes.data()) + 4)) == "PNG");
}

std::string unsupportedJpeg(std::string_view bytes) {
    for (const auto& [marker, content] : jpegSegments(bytes)) {
        if (marker < 0xc0 || marker > 0xcf || marker == 0xc4 || marker == 0xc8 || marker == 0xcc) continue;
        if (marker >= 0xc9) return "arithmetic-coded JPEG";
        if (marker >= 0xc5) return "hierarchical JPEG";
        if (content.size() >= 3 && unsignedAt(content, 1, 2, true) == 0) return "JPEG with its height at the end (DNL)";
    }
    return {};
}

}  // namespace rankface::media
