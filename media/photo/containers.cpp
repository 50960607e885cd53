#include "media/photo/containers.hpp"

#include <zlib.h>

#include <array>

#include "base/arithmetic.hpp"
#include "media/photo/file_structure.hpp"

namespace rankface::media {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kJpegXmpHeader = "http://ns.adobe.com/xap/1.0/\0"sv;
constexpr std::string_view kJpegProfileHeader = "ICC_PROFILE\0"sv;
/// A JFIF segment starts with its name, its version and the resolution. A thumbnail follows those.
constexpr std::size_t kJfifHeaderBytes = 12;
constexpr std::size_t kLongestSegment = 65'533;
/// The start of a PNG text chunk with XMP: its keyword, and zeros that say "not compressed" and "no language".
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

/// The content of a VP8X chunk, which announces the metadata and the alpha. Empty if there is neither.
std::string extendedWebpHeader(const std::vector<Chunk>& chunks, const PhotoMetadata& metadata) {
    constexpr std::size_t kHasProfile = 32;
    constexpr std::size_t kHasAlpha = 16;
    constexpr std::size_t kHasExif = 8;
    constexpr std::size_t kHasXmp = 4;
    std::size_t flags = 0;
    if (!metadata.profile.empty()) flags |= kHasProfile;
    if (!contentOf(chunks, "ALPH").empty() || hasLosslessAlpha(contentOf(chunks, "VP8L"))) flags |= kHasAlpha;
    if (!metadata.exif.empty()) flags |= kHasExif;
    if (!metadata.xmp.empty()) flags |= kHasXmp;
    if (flags == 0) return {};

    // It states each side less 1, as a lossless picture's own header does. A lossy one's has the sides themselves.
    constexpr int kSideBits = 14;
    constexpr std::size_t kSideMask = (1 << kSideBits) - 1;
    const std::size_t losslessSides = littleEndianAt(contentOf(chunks, "VP8L"), 1, 4);
    std::size_t lastColumn = losslessSides & kSideMask;
    std::size_t lastRow = (losslessSides >> kSideBits) & kSideMask;
    if (const std::string_view lossy = contentOf(chunks, "VP8 "); !lossy.empty()) {
        lastColumn = (littleEndianAt(lossy, 6, 2) & kSideMask) - 1;
        lastRow = (littleEndianAt(lossy, 8, 2) & kSideMask) - 1;
    }
    return littleEndianBytes(flags, 4) + littleEndianBytes(lastColumn, 3) + littleEndianBytes(lastRow, 3);
}

}  // namespace

PhotoMetadata jpegMetadata(std::string_view file, const StoredPage& /*page*/) {
    PhotoMetadata metadata;
    for (const auto& [marker, content] : jpegSegments(file)) {
        if (marker == jpeg::kApp0 && content.starts_with("JFIF\0"sv))
            metadata.presentation["JFIF"] = content.substr(0, kJfifHeaderBytes);
        if (marker == jpeg::kApp1 && content.starts_with(kExifHeader) && metadata.exif.empty())
            metadata.exif = withoutExifHeader(content);
        if (marker == jpeg::kApp1 && content.starts_with(kJpegXmpHeader))
            metadata.xmp = content.substr(kJpegXmpHeader.size());
        // Each part of a profile starts with its number and their count.
        if (marker == jpeg::kApp2 && content.starts_with(kJpegProfileHeader))
            metadata.profile += slice(content, kJpegProfileHeader.size() + 2);
    }
    return metadata;
}

PhotoMetadata pngMetadata(std::string_view file, const StoredPage& /*page*/) {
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

PhotoMetadata webpMetadata(std::string_view file, const StoredPage& /*page*/) {
    const std::vector<Chunk> chunks = webpChunks(file);
    return {std::string(contentOf(chunks, "ICCP")), withoutExifHeader(contentOf(chunks, "EXIF")),
            std::string(contentOf(chunks, "XMP "))};
}

std::string jpegWith(std::string_view file, const PhotoMetadata& metadata) {
    std::string result = "\xff\xd8";
    const auto add = [&](int marker, std::string_view header, std::string_view content) {
        if (header.size() + content.size() > kLongestSegment) return;
        result.append({'\xff', static_cast<char>(marker)})
            .append(bigEndianBytes(2 + header.size() + content.size(), 2));
        result.append(header).append(content);
    };
    const std::vector<JpegSegment> segments = jpegSegments(file.substr(0, jpegLength(file)));
    for (const auto& [marker, content] : segments) {
        // The JFIF segment must stay, since it says how the colours are coded. It gets a thumbnail of 0 by 0 pixels.
        if (marker != jpeg::kApp0 || !content.starts_with("JFIF\0"sv)) continue;
        std::string_view header = content.substr(0, kJfifHeaderBytes);
        const auto wanted = metadata.presentation.find("JFIF");
        if (wanted != metadata.presentation.end() && wanted->second.size() == kJfifHeaderBytes) header = wanted->second;
        add(marker, header, "\0\0"sv);
    }
    if (!metadata.exif.empty()) add(jpeg::kApp1, kExifHeader, metadata.exif);
    if (!metadata.xmp.empty()) add(jpeg::kApp1, kJpegXmpHeader, metadata.xmp);
    constexpr std::size_t kPart = kLongestSegment - kJpegProfileHeader.size() - 2;
    for (std::size_t part = 0, parts = divideRoundingUp(metadata.profile.size(), kPart); part < parts; ++part) {
        add(jpeg::kApp2,
            std::string(kJpegProfileHeader).append({static_cast<char>(part + 1), static_cast<char>(parts)}),
            slice(metadata.profile, part * kPart, kPart));
    }
    for (const auto& [marker, content] : segments) {
        constexpr std::size_t kMarkerAndLength = 4;
        if (marker == jpeg::kStartOfScan)
            return result.append(content.data() - kMarkerAndLength, content.size() + kMarkerAndLength);
        if (marker < jpeg::kApp0 || (marker == jpeg::kApp14 && content.starts_with("Adobe"))) add(marker, "", content);
    }
    return result;
}

void appendPngChunk(std::string& file, std::string_view type, std::string_view header, std::string_view content) {
    file += bigEndianBytes(header.size() + content.size(), 4);
    const std::size_t start = file.size();
    file.append(type).append(header).append(content);
    const std::string_view checked = std::string_view(file).substr(start);
    file += bigEndianBytes(crc32_z(0, zlibBytes(checked), checked.size()), 4);
}

std::string pngWith(std::string_view file, const PhotoMetadata& metadata) {
    std::string result(file.substr(0, 8));
    const auto add = [&](std::string_view type, std::string_view header, std::string_view content) {
        appendPngChunk(result, type, header, content);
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
    const std::string header = extendedWebpHeader(chunks, metadata);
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
                .append(littleEndianBytes(content.size(), 4))
                .append(content)
                .append(content.size() % 2, '\0');
    }
    return "RIFF" + littleEndianBytes(body.size(), 4) + body;
}

bool isKeptPngChunk(std::string_view type) {
    return isPictureChunk(type) || isPresentationChunk(type) || type == "iCCP";
}

bool isLosslessWebp(std::string_view file) {
    return !contentOf(webpChunks(file), "VP8L").empty();
}

}  // namespace rankface::media
