#include "media/photo/photo_inventory.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>

#include "base/text.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/xmp.hpp"

namespace rankface::media {
namespace {

using enum Part::Privacy;

Part unknownBlock(const std::string& name) {
    return {name, printable(validUtf8(name))};
}

Part textsPart() {
    return {"texts", "the comments and captions", metadata};
}

/// Whatever follows the picture, apart from padding.
void addTrailer(std::string_view rest, Inventory& parts) {
    if (rest.find_first_not_of(std::string_view("\0\xff\r\n ", 5)) != std::string_view::npos)
        parts.push_back({"trailer", "what follows the picture, such as a clip, a depth map or a gain map", always});
}

/// 0 if a JFIF segment states only the shape of the pixels.
double dotsPerInchIn(std::string_view jfif) {
    constexpr std::size_t kPerInch = 1;
    constexpr std::size_t kPerCentimetre = 2;
    const std::size_t unit = byteAt(jfif, 7);
    const auto density = static_cast<double>(bigEndianAt(jfif, 8, 2));
    if (unit == kPerCentimetre) return density * kCentimetresInAnInch;
    return unit == kPerInch ? density : 0;
}

/// Adds what a PNG chunk says of the picture. The offsets and the numbers are those of the PNG specification.
void addTraitsOfPngChunk(const Chunk& chunk, Part& picture) {
    const auto number = [&](std::size_t start, std::size_t count) {
        return static_cast<int>(std::min<std::size_t>(bigEndianAt(chunk.content, start, count), INT_MAX));
    };
    // Many files only state that they are sRGB, which a file without such chunks is taken for anyway.
    constexpr int kSrgbGamma = 45'455;
    constexpr int kSrgbGreenX = 30'000;
    constexpr int kSrgbPrimaries = 1;
    constexpr int kSrgbTransfer = 13;
    if (chunk.type == "IHDR") {
        constexpr int kFirstColourTypeWithAlpha = 4;
        picture.setDepth(number(8, 1));
        if (number(9, 1) >= kFirstColourTypeWithAlpha) picture.add(kAlphaTrait);
    } else if (chunk.type == "tRNS") {
        picture.add(kAlphaTrait);
    } else if (chunk.type == "pHYs") {
        const bool isPerMetre = number(8, 1) != 0;
        if (isPerMetre) addResolution(number(0, 4) * kCentimetresInAnInch / 100, picture);
    } else if (chunk.type == "gAMA") {
        if (std::abs(number(0, 4) - kSrgbGamma) > 1000) picture.add("transfer curve");
    } else if (chunk.type == "cHRM") {
        if (std::abs(number(16, 4) - kSrgbGreenX) > 500) picture.add("primaries");
    } else if (chunk.type == "cICP") {
        if (number(0, 1) != kSrgbPrimaries) picture.add("primaries");
        if (number(1, 1) != kSrgbTransfer) picture.add("transfer curve");
    } else if (chunk.type == "mDCV" || chunk.type == "cLLI") {
        picture.add("light levels");
    }
}

}  // namespace

Inventory jpegParts(std::string_view file, const StoredPage& /*page*/, Part& picture) {
    Inventory parts;
    picture.setDepth(static_cast<int>(byteAt(jpegFrame(file).content, 0)));
    for (const auto& [marker, content] : jpegSegments(file)) {
        if (marker < jpeg::kApp0) continue;
        const std::string_view owner = content.substr(0, std::min<std::size_t>(content.find('\0'), 40));
        if (owner == "JFIF") {
            addResolution(dotsPerInchIn(content), picture);
            const bool hasThumbnail = bigEndianAt(content, 12, 2) != 0;
            if (hasThumbnail) parts.push_back(kThumbnails);
        } else if (owner == "JFXX" || owner == "MPF" || owner.ends_with("/xmp/extension/")) {
            parts.push_back({"side pictures", "previews and side pictures", always});
        } else if (marker == jpeg::kComment || marker == jpeg::kApp13 || owner.starts_with("Ducky")) {
            parts.push_back(textsPart());
        } else if (owner != "Exif" && owner != "ICC_PROFILE" && !owner.starts_with("Adobe") &&
                   !owner.ends_with("/xap/1.0/")) {
            parts.push_back(unknownBlock(fmt::format("the segment APP{} ({})", marker - jpeg::kApp0, owner)));
        }
    }
    addTrailer(slice(file, jpegLength(file)), parts);
    return parts;
}

Inventory pngParts(std::string_view file, const StoredPage& /*page*/, Part& picture) {
    Inventory parts;
    for (const Chunk& chunk : pngChunks(file)) {
        addTraitsOfPngChunk(chunk, picture);
        const std::string_view type = chunk.type;
        if (type == "IEND") addTrailer(slice(file, pngLength(file)), parts);
        const bool isMetadata = type == "eXIf" || (type == "iTXt" && chunk.content.starts_with("XML:com.adobe.xmp"));
        // These only help a viewer that has few colours, or no background of its own.
        const bool isMereHint = type == "bKGD" || type == "hIST" || type == "sPLT";
        if (isKeptPngChunk(type) || isMetadata || isMereHint) continue;
        const bool isText = type.ends_with("Xt") || type == "tIME";
        parts.push_back(isText ? textsPart() : unknownBlock(fmt::format("the chunk {}", type)));
    }
    return parts;
}

Inventory webpParts(std::string_view file, const StoredPage& /*page*/, Part& picture) {
    Inventory parts;
    for (const auto& [type, content] : webpChunks(file)) {
        if (type == "ALPH" || (type == "VP8L" && hasLosslessAlpha(content))) picture.add(kAlphaTrait);
        const bool isPicture = type.starts_with("VP8") || type == "ALPH";
        const bool isMetadata = type == "ICCP" || type == "EXIF" || type == "XMP ";
        if (!isPicture && !isMetadata) parts.push_back(unknownBlock(fmt::format("the chunk {}", type)));
    }
    return parts;
}

Inventory bmpParts(std::string_view file, const StoredPage& /*page*/, Part& picture) {
    const std::size_t bitsPerPixel = littleEndianAt(file, 28, 2);
    if (bitsPerPixel == 32) picture.add(kAlphaTrait);
    return {};
}

Inventory psdParts(std::string_view /*file*/, const StoredPage& /*page*/, Part& /*picture*/) {
    return {{"layers", "layers", always}};
}

Inventory radianceParts(std::string_view /*file*/, const StoredPage& /*page*/, Part& picture) {
    picture.add("HDR");
    return {};
}

Inventory partsOfMetadata(const PhotoMetadata& blocks, Part& picture) {
    if (!blocks.profile.empty())
        picture.add(slice(blocks.profile, 16, 4) == "CMYK" ? "CMYK profile" : "colour profile");
    Inventory parts = exifParts(blocks.exif);
    const std::size_t geometry = propertiesIn(publishableXmp(blocks.xmp, false));
    const std::size_t harmless = propertiesIn(publishableXmp(blocks.xmp, true));
    if (geometry > 0) picture.add("description as a panorama");
    if (harmless > geometry) parts.push_back({"XMP", "the XMP metadata", metadata});
    if (propertiesIn(blocks.xmp) > harmless) parts.push_back({"other XMP", "XMP that may show or name a face", always});
    return parts;
}

}  // namespace rankface::media
