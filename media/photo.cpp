#include "media/photo.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <limits>
#include <map>
#include <memory>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "imaging/orientation.hpp"
#include "media/exif.hpp"
#include "media/ffmpeg/codecs.hpp"
#include "media/file_structure.hpp"
#include "media/photo_formats.hpp"

namespace rankface::media {
namespace {

constexpr int kJpegQuality = 95;

const stbi_uc* unsignedBytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// From the header alone, so that a picture past the limits is refused before anything is allocated.
void checkStatedSize(std::string_view bytes, std::string_view format) {
    Size size;
    const auto field = [](std::string_view header, std::size_t start, std::size_t count) {
        return static_cast<int>(
            std::min<std::size_t>(unsignedAt(header, start, count, true), std::numeric_limits<int>::max()));
    };
    if (format == "PNG") {
        size = {field(pngChunk(bytes, "IHDR"), 0, 4), field(pngChunk(bytes, "IHDR"), 4, 4)};
    } else if (int channels = 0;
               stbi_info_from_memory(unsignedBytes(bytes), countOf(bytes), &size.width, &size.height, &channels) == 0) {
        return;
    }
    checkPictureSize({size.width, std::abs(size.height)});  // A BMP stored top down has a negative height.
}

std::optional<RgbaImage> decodeWithStb(std::string_view bytes) {
    Size size;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(unsignedBytes(bytes), countOf(bytes), &size.width, &size.height, &channels, 4),
        stbi_image_free);
    if (!pixels || size.area() == 0) return std::nullopt;
    return RgbaImage(RgbaView{reinterpret_cast<const Rgba*>(pixels.get()), size.width, size.height});
}

Photo decodeAsStored(std::string_view bytes) {
    const std::string_view format = photoFormat(bytes);
    if (bytes.empty()) fail("the file is empty");
    if (format.empty()) fail("not a picture of any known format");
    if (format == "HEIC" || format == "camera raw")
        fail("{} pictures are not supported; convert it to JPEG or PNG", format);
    if (const std::string variant = format == "JPEG" ? unsupportedJpeg(bytes) : ""; !variant.empty())
        fail("{} is not supported", variant);
    checkStatedSize(bytes, format);
    // stb_image ignores a PNM's maximum value and its byte order, and does not notice when one is cut short.
    if (auto pixels = format != "PNM" ? decodeWithStb(bytes) : std::nullopt) return {std::move(*pixels)};
    try {
        return ffmpeg::decodeStill(bytes, format);
    } catch (const Error& error) {
        if (auto pixels = format == "PNM" && ffmpeg::version().empty() ? decodeWithStb(bytes) : std::nullopt)
            return {std::move(*pixels)};
        fail("this {} is damaged or of an unsupported kind: {}", format, error.what());
    }
}

std::string_view formatOfName(const std::filesystem::path& file) {
    static const std::map<std::string, std::string_view> kFormats{
        {".png", "PNG"},   {".jpg", "JPEG"}, {".jpeg", "JPEG"}, {".bmp", "BMP"},
        {".webp", "WebP"}, {".tif", "TIFF"}, {".tiff", "TIFF"}};
    const auto found = kFormats.find(lowerExtension(file));
    return found == kFormats.end() ? std::string_view() : found->second;
}

std::string encodeWithStb(RgbaView picture, std::string_view format) {
    bool opaque = true;
    for (int y = 0; y < picture.height; ++y)
        opaque = opaque &&
                 std::all_of(picture.row(y), picture.row(y) + picture.width, [](Rgba pixel) { return pixel.a == 255; });
    const int channels = opaque ? 3 : 4;
    std::vector<std::uint8_t> samples(static_cast<std::size_t>(picture.size().area() * channels));
    std::uint8_t* next = samples.data();
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x, next += channels)
            std::memcpy(next, &picture.at(x, y), static_cast<std::size_t>(channels));
    }
    std::string file;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    const auto [width, height] = picture.size();
    const bool written =
        format == "PNG" ? stbi_write_png_to_func(append, &file, width, height, channels, samples.data(), 0) != 0
        : format == "JPEG"
            ? std::max(width, height) < 65536 &&
                  stbi_write_jpg_to_func(append, &file, width, height, channels, samples.data(), kJpegQuality) != 0
            : stbi_write_bmp_to_func(append, &file, width, height, channels, samples.data()) != 0;
    if (!written) fail("a picture of {}x{} cannot be stored as {}", width, height, format);
    return file;
}

}  // namespace

Photo decodePhoto(std::string_view bytes, const std::string& origin) {
    try {
        Photo photo = decodeAsStored(bytes);
        photo.pixels = oriented(std::move(photo.pixels), Orientation::fromExif(exifOrientation(bytes)));
        for (std::string& warning : photo.warnings) warning.insert(0, origin + ": ");
        return photo;
    } catch (const Error& error) {
        fail("{}: {}", origin, error.what());
    }
}

Photo readPhoto(const std::filesystem::path& file) {
    return decodePhoto(readFile(file, kMaxPhotoBytes), file.string());
}

bool isPhotoName(const std::filesystem::path& file) {
    return !formatOfName(file).empty();
}

std::string encodePhoto(RgbaView pixels, std::string_view format) {
    return format == "WebP" || format == "TIFF" ? ffmpeg::encodeStill(pixels, format) : encodeWithStb(pixels, format);
}

void writePhoto(const std::filesystem::path& file, RgbaView pixels) {
    const std::string_view format = formatOfName(file);
    if (format.empty())
        fail<UsageError>("{}: a photo's name must end in .png, .jpg, .bmp, .webp or .tif", file.string());
    writeFile(file, encodePhoto(pixels, format));
}

}  // namespace rankface::media
