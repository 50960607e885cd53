#include "media/photo/containers.hpp"

#include <zlib.h>

#include <array>

#include "base/arithmetic.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/formats.hpp"

namespace rankface::media {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kJpegXmpHeader = "http://ns.adobe.com/xap/1.0/\0"sv;
constexpr std::string_view kJpegProfileHeader = "ICC_PROFILE\0"sv;
constexpr std::size_t kLongestSegment = 65'533;
/// The keyword, and that the text is not compressed and has no language.
constexpr std::string_view kPngXmpHeader = "XML:com.adobe.xmp\0\0\0\0\0"sv;
constexpr std::size_t kLargestProfile = 4 * kMebibyte;

bool isPictureChunk(std::string_view type) {
    return std::ranges::count(std::array{"IHDR"sv, "PLTE"sv, "IDAT"sv, "IEND"sv, "tRNS"sv, "sBIT"sv}, type) > 0;
}

bool isPresentationChunk(std::string_view type) {
    return std::ranges::count(std::array{"gAMA"sv, "cHRM"sv, "sRGB"sv, "cICP"sv, "mDCV"sv, "cLLI"sv, "pHYs"sv}, type) >
           0;
}

const Bytef* zlibBytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

/// `convert` is zlib's `compress` or `uncompress`. Empty on failure.
std::string throughZlib(decltype(&compress) convert, std::string_view bytes, std::size_t most) {
    if (bytes.empty()) return {};
    std::string result(most, '\0');
    auto size = static_cast<uLongf>(most);
    const bool worked = convert(reinterpret_cast<Bytef*>(result.data()), &size, zlibBytes(bytes),
                                static_cast<uLong>(bytes.size())) == Z_OK;
    return result.substr(0, worked ? size : 0);
}

std::string withoutExifHeader(std::string_view block) {
    return std::string(block.substr(block.starts_with(kExifHeader) ? kExifHeader.size() : 0));
}

PhotoMetadata metadataInJpeg(std::string_view file) {
    PhotoMetadata metadata;
    for (const auto& [marker, content] : jpegSegments(file)) {
        // Its version and its resolution. After those comes a thumbnail.
        if (marker == 0xe0 && content.starts_with("JFIF\0"sv)) metadata.presentation["JFIF"] = content.substr(0, 12);
        if (marker == 0xe1 && content.starts_with(kExifHeader) && metadata.exif.empty())
            metadata.exif = withoutExifHeader(content);
        if (marker == 0xe1 && content.starts_with(kJpegXmpHeader)) metadata.xmp = content.substr(kJpegXmpHeader.size());
        // Each part of a profile starts with its number and their count.
        if (marker == 0xe2 && content.starts_with(kJpegProfileHeader))
            metadata.profile += slice(content, kJpegProfileHeader.size() + 2);
    }
    return metadata;
}

PhotoMetadata metadataInPng(std::string_view file) {
    PhotoMetadata metadata;
    for (const auto& [type, content] : pngChunks(file)) {
        if (isPresentationChunk(type)) metadata.presentation[std::string(type)] = content;
        if (type == "eXIf") metadata.exif = withoutExifHeader(content);
        if (type == "iTXt" && content.starts_with(kPngXmpHeader)) metadata.xmp = content.substr(kPngXmpHeader.size());
        if (type == "iCCP")
            metadata.profile = throughZlib(uncompress, slice(content, content.find('\0') + 2), kLargestProfile);
    }
    return metadata;
}

PhotoMetadata metadataInWebp(std::string_view file) {
    const std::vector<Chunk> chunks = webpChunks(file);
    return {std::string(contentOf(chunks, "ICCP")), withoutExifHeader(contentOf(chunks, "EXIF")),
            std::string(contentOf(chunks, "XMP "))};
}

std::string jpegWith(std::string_view file, const PhotoMetadata& metadata) {
    std::string result = "\xff\xd8";
    const auto add = [&](int marker, std::string_view header, std::string_view content) {
        if (header.size() + content.size() > kLongestSegment) return;
        result.append({'\xff', static_cast<char>(marker)})
            .append(unsignedBytes(2 + header.size() + content.size(), 2, true));
        result.append(header).append(content);
    };
    const std::vector<JpegSegment> segments = jpegSegments(file.substr(0, jpegLength(file)));
    for (const auto& [marker, content] : segments) {
        // It says how the colours are coded. Its last two bytes are the size of a thumbnail.
        if (marker != 0xe0 || !content.starts_with("JFIF\0"sv)) continue;
        const auto own = metadata.presentation.find("JFIF");
        add(marker,
            own != metadata.presentation.end() && own->second.size() == 12 ? std::string_view(own->second)
                                                                           : content.substr(0, 12),
            "\0\0"sv);
    }
    if (!metadata.exif.empty()) add(0xe1, kExifHeader, metadata.exif);
    if (!metadata.xmp.empty()) add(0xe1, kJpegXmpHeader, metadata.xmp);
    constexpr std::size_t kPart = kLongestSegment - kJpegProfileHeader.size() - 2;
    for (std::size_t part = 0, parts = divideRoundingUp(metadata.profile.size(), kPart); part < parts; ++part) {
        add(0xe2, std::string(kJpegProfileHeader).append({static_cast<char>(part + 1), static_cast<char>(parts)}),
            slice(metadata.profile, part * kPart, kPart));
    }
    for (const auto& [marker, content] : segments) {
        if (marker == 0xda) return result.append(content.data() - 4, content.size() + 4);
        if (marker < 0xe0 || (marker == 0xee && content.starts_with("Adobe"))) add(marker, "", content);
    }
    return result;
}

std::string pngWith(std::string_view file, const PhotoMetadata& metadata) {
    std::string result(file.substr(0, 8));
    const auto add = [&](std::string_view type, std::string_view header, std::string_view content) {
        const std::string checked = std::string(type).append(header).append(content);
        result += unsignedBytes(checked.size() - 4, 4, true) + checked +
                  unsignedBytes(crc32_z(0, zlibBytes(checked), checked.size()), 4, true);
    };
    for (const auto& [type, content] : pngChunks(file)) {
        if (isPictureChunk(type)) add(type, "", content);
        if (type != "IHDR") continue;
        for (const auto& [name, block] : metadata.presentation) {
            if (isPresentationChunk(name)) add(name, "", block);
        }
        if (!metadata.profile.empty())
            add("iCCP", "ICC\0\0"sv,
                throughZlib(compress, metadata.profile, compressBound(static_cast<uLong>(metadata.profile.size()))));
        if (!metadata.exif.empty()) add("eXIf", "", metadata.exif);
        if (!metadata.xmp.empty()) add("iTXt", kPngXmpHeader, metadata.xmp);
    }
    return result;
}

std::string webpWith(std::string_view file, const PhotoMetadata& metadata) {
    const std::vector<Chunk> chunks = webpChunks(file);
    const std::string_view lossy = contentOf(chunks, "VP8 ");
    const std::string_view alpha = contentOf(chunks, "ALPH");
    // Each kind of picture has its size in a header of its own. The extended header wants both sides less 1.
    constexpr std::size_t kSide = (1 << 14) - 1;
    const std::size_t lossless = unsignedAt(contentOf(chunks, "VP8L"), 1, 4, false);
    const std::size_t right = lossy.empty() ? lossless & kSide : (unsignedAt(lossy, 6, 2, false) & kSide) - 1;
    const std::size_t bottom = lossy.empty() ? lossless >> 14 & kSide : (unsignedAt(lossy, 8, 2, false) & kSide) - 1;
    const std::size_t flags = (metadata.profile.empty() ? 0 : 32) |
                              (alpha.empty() && (lossless >> 28 & 1) == 0 ? 0 : 16) | (metadata.exif.empty() ? 0 : 8) |
                              (metadata.xmp.empty() ? 0 : 4);
    const std::string header =
        flags == 0 ? ""
                   : unsignedBytes(flags, 4, false) + unsignedBytes(right, 3, false) + unsignedBytes(bottom, 3, false);

    std::string body = "WEBP";
    for (const auto& [type, content] : std::initializer_list<Chunk>{{"VP8X", header},
                                                                    {"ICCP", metadata.profile},
                                                                    {"ALPH", alpha},
                                                                    {"VP8 ", lossy},
                                                                    {"VP8L", contentOf(chunks, "VP8L")},
                                                                    {"EXIF", metadata.exif},
                                                                    {"XMP ", metadata.xmp}}) {
        if (!content.empty())
            body.append(type)
                .append(unsignedBytes(content.size(), 4, false))
                .append(content)
                .append(content.size() % 2, '\0');
    }
    return "RIFF" + unsignedBytes(body.size(), 4, false) + body;
}

}  // namespace

bool isKeptPngChunk(std::string_view type) {
    return isPictureChunk(type) || isPresentationChunk(type) || type == "iCCP";
}

PhotoMetadata metadataIn(std::string_view file) {
    const std::string_view format = photoFormat(file);
    return format == "JPEG"   ? metadataInJpeg(file)
           : format == "PNG"  ? metadataInPng(file)
           : format == "WebP" ? metadataInWebp(file)
                              : PhotoMetadata{};
}

std::string withMetadata(std::string_view file, const PhotoMetadata& metadata) {
    const std::string_view format = photoFormat(file);
    return format == "JPEG"  ? jpegWith(file, metadata)
           : format == "PNG" ? pngWith(file, metadata)
                             : webpWith(file, metadata);
}

bool isLosslessWebp(std::string_view file) {
    return photoFormat(file) == "WebP" && !contentOf(webpChunks(file), "VP8L").empty();
}

}  // namespace rankface::media
