#include "media/photo/photo_inventory.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/formats.hpp"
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

Inventory partsOfJpeg(std::string_view file, Part& picture) {
    Inventory parts;
    picture.setDepth(static_cast<int>(unsignedAt(jpegFrame(file).content, 0, 1, true)));
    for (const auto& [marker, content] : jpegSegments(file)) {
        if (marker < 0xe0) continue;
        const std::string_view owner = content.substr(0, std::min<std::size_t>(content.find('\0'), 40));
        if (owner == "JFIF") {
            const std::size_t unit = unsignedAt(content, 7, 1, true);
            addResolution(static_cast<double>(unsignedAt(content, 8, 2, true)) * (unit == 2   ? 2.54
                                                                                  : unit == 1 ? 1
                                                                                              : 0),
                          picture);
            if (unsignedAt(content, 12, 2, true) != 0) parts.push_back(kThumbnails);
        } else if (owner == "JFXX" || owner == "MPF" || owner.ends_with("/xmp/extension/")) {
            parts.push_back({"side pictures", "previews and side pictures", always});
        } else if (marker == 0xfe || marker == 0xed || owner.starts_with("Ducky")) {
            parts.push_back(textsPart());
        } else if (owner != "Exif" && owner != "ICC_PROFILE" && !owner.starts_with("Adobe") &&
                   !owner.ends_with("/xap/1.0/")) {
            parts.push_back(unknownBlock(fmt::format("the segment APP{} ({})", marker - 0xe0, owner)));
        }
    }
    addTrailer(slice(file, jpegLength(file)), parts);
    return parts;
}

Inventory partsOfPng(std::string_view file, Part& picture) {
    constexpr double kInchesInAMetre = 39.37;
    Inventory parts;
    for (const auto& [type, content] : pngChunks(file)) {
        const auto number = [block = content](std::size_t start, std::size_t count) {
            return static_cast<double>(unsignedAt(block, start, count, true));
        };
        if (type == "IHDR") picture.setDepth(static_cast<int>(number(8, 1)));
        if ((type == "IHDR" && number(9, 1) >= 4) || type == "tRNS") picture.add(kAlphaTrait);
        if (type == "pHYs") addResolution(number(0, 4) * number(8, 1) / kInchesInAMetre, picture);
        // Many files only state that they are sRGB, as a file without these is anyway.
        if ((type == "gAMA" && std::abs(number(0, 4) - 45'455) > 1000) || (type == "cICP" && number(1, 1) != 13))
            picture.add("transfer curve");
        if ((type == "cHRM" && std::abs(number(16, 4) - 30'000) > 500) || (type == "cICP" && number(0, 1) != 1))
            picture.add("primaries");
        if (type == "mDCV" || type == "cLLI") picture.add("light levels");
        if (type == "IEND") addTrailer(slice(file, static_cast<std::size_t>(content.data() - file.data()) + 4), parts);
        const bool isXmp = type == "iTXt" && content.starts_with("XML:com.adobe.xmp");
        // The last three only help a viewer that has few colours, or no background of its own.
        if (isKeptPngChunk(type) || isXmp || type == "eXIf" || type == "bKGD" || type == "hIST" || type == "sPLT")
            continue;
        parts.push_back(type.ends_with("Xt") || type == "tIME" ? textsPart()
                                                               : unknownBlock(fmt::format("the chunk {}", type)));
    }
    return parts;
}

Inventory partsOfWebp(std::string_view file, Part& picture) {
    Inventory parts;
    for (const auto& [type, content] : webpChunks(file)) {
        if (type == "ALPH" || (type == "VP8L" && (unsignedAt(content, 1, 4, false) >> 28 & 1) != 0))
            picture.add(kAlphaTrait);
        if (!type.starts_with("VP8") && type != "ALPH" && type != "ICCP" && type != "EXIF" && type != "XMP ")
            parts.push_back(unknownBlock(fmt::format("the chunk {}", type)));
    }
    return parts;
}

}  // namespace

Inventory partsInStructure(std::string_view file, Part& picture) {
    const std::string_view format = photoFormat(file);
    Inventory parts = format == "JPEG"   ? partsOfJpeg(file, picture)
                      : format == "PNG"  ? partsOfPng(file, picture)
                      : format == "WebP" ? partsOfWebp(file, picture)
                                         : Inventory();
    if (format == "BMP" && unsignedAt(file, 28, 2, false) == 32) picture.add(kAlphaTrait);
    if (format == "Radiance") picture.add("HDR");
    if (format == "PSD") parts.push_back({"layers", "layers", always});
    if (holdsSeveralPictures(file)) parts.push_back({"frames", "the frames after the first"});
    return parts;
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
