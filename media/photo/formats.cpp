#include "media/photo/formats.hpp"

#include <array>
#include <charconv>

#include "media/photo/file_structure.hpp"
#include "media/photo/jpeg_xl.hpp"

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
    {0, "II+\0"sv, "TIFF"},
    {0, "MM\0+"sv, "TIFF"},
    {0, "v/1\x01", "OpenEXR"},
    {0, "SDPX", "DPX"},
    {0, "XPDS", "DPX"},
    {0, "8BPS", "PSD"},
    {0, "#?RADIANCE", "Radiance"},
    {0, "#?RGBE", "Radiance"},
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

/// A binary PGM or PPM file.
struct Pixmap {
    Size size;
    int white = 0;
    std::string_view samples;  ///< With all that follows them.
};

std::optional<Pixmap> pixmapIn(std::string_view bytes) {
    if (!bytes.starts_with("P5") && !bytes.starts_with("P6")) return std::nullopt;
    Pixmap pixmap;
    bytes.remove_prefix(2);
    for (int* field : {&pixmap.size.width, &pixmap.size.height, &pixmap.white}) {
        bytes = slice(bytes, bytes.find_first_not_of(" \t\r\n"));
        while (bytes.starts_with('#')) {
            bytes = slice(bytes, bytes.find('\n'));
            bytes = slice(bytes, bytes.find_first_not_of(" \t\r\n"));
        }
        bytes = slice(bytes, std::from_chars(bytes.data(), bytes.data() + bytes.size(), *field).ptr - bytes.data());
    }
    if (pixmap.size.width < 1 || pixmap.size.height < 1) return std::nullopt;
    pixmap.samples = slice(bytes, 1);
    return pixmap;
}

/// Programs that pipe frames to one another often write such files one after another.
bool isPixmapStream(std::string_view file) {
    const std::optional<Pixmap> first = pixmapIn(file);
    if (!first) return false;
    const std::size_t channels = file.starts_with("P6") ? 3 : 1;
    const std::size_t sampleBytes = first->white > 255 ? 2 : 1;
    const std::size_t length = static_cast<std::size_t>(first->size.area()) * channels * sampleBytes;
    return pixmapIn(slice(first->samples, length)).has_value();
}

/// For the formats whose header states the length of the file: whether another such file follows.
bool isFollowedByAnother(std::string_view file, std::size_t length) {
    return length > 0 && photoFormat(slice(file, length)) == photoFormat(file);
}

}  // namespace

std::string_view photoFormat(std::string_view start) {
    // The general brand leaves it to the list of compatible ones to name the codec.
    if (slice(start, 4, 8) == "ftypmif1" &&
        slice(start, 0, unsignedAt(start, 0, 4, true)).find("avif") != std::string_view::npos)
        return "AVIF";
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
    if (format == "PNM") return isPixmapStream(bytes);
    if (format == "BMP") return isFollowedByAnother(bytes, unsignedAt(bytes, 2, 4, false));
    if (format == "WebP") return isFollowedByAnother(bytes, 8 + unsignedAt(bytes, 4, 4, false));
    if (format != "PNG") return false;
    const std::string_view end = pngChunk(bytes, "IEND");
    return unsignedAt(pngChunk(bytes, "acTL"), 0, 4, true) > 1 ||
           (end.data() != nullptr &&
            photoFormat(slice(bytes, static_cast<std::size_t>(end.data() - bytes.data()) + 4)) == "PNG");
}

std::string unsupportedKind(std::string_view bytes) {
    const std::string_view format = photoFormat(bytes);
    if (format == "camera raw" || format == "OpenEXR" || format == "DPX") return std::string(format);
    if (format == "WebP" && contentOf(webpChunks(bytes), "ANIM").data() != nullptr) return "animated WebP";
    if (format == "JPEG XL" && isAnimatedJpegXl(bytes)) return "animated JPEG XL";
    if (format != "JPEG") return {};
    const auto [marker, content] = jpegFrame(bytes);
    if ((marker & 4) != 0) return "hierarchical JPEG";
    if (marker == 0xcb) return "lossless arithmetic-coded JPEG";
    if (content.size() >= 3 && unsignedAt(content, 1, 2, true) == 0) return "JPEG with its height at the end (DNL)";
    return {};
}

std::optional<GreyView> greyMapIn(std::string_view bytes) {
    const std::optional<Pixmap> map = bytes.starts_with("P5") ? pixmapIn(bytes) : std::nullopt;
    if (!map || map->white != 255 || std::ssize(map->samples) < map->size.area()) return std::nullopt;
    return GreyView{reinterpret_cast<const std::uint8_t*>(map->samples.data()), map->size.width, map->size.height};
}

}  // namespace rankface::media
