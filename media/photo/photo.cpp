#include "media/photo/photo.hpp"

#include <cmath>
#include <map>
#include <span>

#include "base/fail.hpp"
#include "imaging/orientation.hpp"
#include "media/photo/codecs.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/exif.hpp"
#include "media/photo/formats.hpp"
#include "media/photo/photo_file.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media {
namespace {

/// How the quality of a codec relates to the size of its files.
struct QualityScale {
    int usual;
    int doubling;  ///< So much more makes a file about twice as large.
};

/// These codecs do not state the quality of a file, so it is found by trying for the file's size.
template <typename Encode>
std::string encodeToSize(const Compression& compression, std::string_view format, QualityScale scale, Encode encode) {
    constexpr double kCloseEnough = 0.35;  // In doublings.
    int quality = compression.quality.value_or(scale.usual);
    std::string file = encode(quality);
    for (int retry = 0; retry < 2 && !compression.quality && photoFormat(compression.like) == format; ++retry) {
        const double miss = std::log2(static_cast<double>(compression.like.size()) / static_cast<double>(file.size()));
        const int better = std::clamp(quality + static_cast<int>(miss * scale.doubling), scale.usual / 3, 95);
        if (std::abs(miss) < kCloseEnough || std::exchange(quality, better) == better) break;
        file = encode(quality);
    }
    return file;
}

/// Only dropping alpha would show what it hid.
RgbaImage onWhite(RgbaImage pixels) {
    for (Rgba& pixel : std::span(pixels.view().pixels, pixels.pixels().size())) {
        const auto blend = [&](int value) { return static_cast<std::uint8_t>(255 - (255 - value) * pixel.a / 255); };
        pixel = {blend(pixel.r), blend(pixel.g), blend(pixel.b)};
    }
    return pixels;
}

}  // namespace

Photo Photo::of(DeepPixels deep) {
    RgbaImage pixels(deep.samples.size());
    std::ranges::transform(deep.samples.pixels(), pixels.view().pixels, [](const DeepRgba& pixel) {
        const auto byte = [&](std::size_t channel) { return static_cast<std::uint8_t>(pixel[channel] >> 8); };
        return Rgba{byte(0), byte(1), byte(2), byte(3)};
    });
    return {.pixels = std::move(pixels), .deep = std::move(deep)};
}

bool holdsDepthOf(const DeepPixels& deep, std::string_view format) {
    return isHeif(format) || (deep.hdr.empty() && (format == "TIFF" || (format == "PNG" && ffmpeg::isBuiltIn())));
}

RgbaImage readPhoto(const std::filesystem::path& file) {
    return std::make_shared<PhotoFile>(readFile(file, kMaxPhotoBytes), file.string())->picture(0)->colour();
}

std::string_view formatOfName(const std::filesystem::path& file) {
    static const std::map<std::string, std::string_view> kFormats{
        {".png", "PNG"},  {".jpg", "JPEG"},  {".jpeg", "JPEG"}, {".bmp", "BMP"},   {".webp", "WebP"},
        {".tif", "TIFF"}, {".tiff", "TIFF"}, {".heic", "HEIC"}, {".heif", "HEIC"}, {".avif", "AVIF"}};
    const auto found = kFormats.find(lowerExtension(file));
    return found == kFormats.end() ? std::string_view() : found->second;
}

std::string_view requireFormatOfName(const std::filesystem::path& file) {
    if (!isPhotoName(file))
        fail<UsageError>("{}: a photo's name must end in .png, .jpg, .bmp, .webp, .tif, .heic or .avif", file.string());
    return formatOfName(file);
}

std::string encodePhoto(const Photo& photo, std::string_view format, const Compression& compression) {
    if (format == "BMP") return encodeWithStb(inSrgb(photo.pixels, photo.metadata.profile), format);
    if (format == "PNG")
        return withMetadata(photo.deep ? ffmpeg::encodeDeepPng(photo.deep->samples, isOpaque(photo))
                                       : encodeWithStb(photo.pixels, format),
                            photo.metadata);
    if (format == "JPEG")
        return withMetadata(
            isOpaque(photo) ? encodeJpeg(photo.pixels, compression) : encodeJpeg(onWhite(photo.pixels), compression),
            photo.metadata);
    if (format == "WebP") {
        if (!compression.quality && isLosslessWebp(compression.like))
            return withMetadata(ffmpeg::encodeWebp(photo.pixels, std::nullopt), photo.metadata);
        return encodeToSize(compression, format, {85, 18}, [&](int quality) {
            return withMetadata(ffmpeg::encodeWebp(photo.pixels, quality), photo.metadata);
        });
    }
    return encodeToSize(compression, format, format == "HEIC" ? QualityScale{60, 11} : QualityScale{75, 18},
                        [&](int quality) {
                            const std::unique_ptr<PageWriter> writer = makePageWriter(format, quality);
                            writer->add(photo);
                            return writer->finish();
                        });
}

void writePhoto(const std::filesystem::path& file, RgbaView pixels, const WriteOptions& options) {
    writeFile(file, encodePhoto({RgbaImage(pixels)}, requireFormatOfName(file)), options);
}

}  // namespace rankface::media
