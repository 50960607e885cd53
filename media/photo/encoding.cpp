#include "media/photo/encoding.hpp"

#include <cmath>
#include <functional>
#include <span>

#include "media/photo/containers.hpp"
#include "media/photo/formats.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media {
namespace {

/// How the quality of a codec relates to the size of its files.
struct QualityScale {
    int usual;
    int doubling;  ///< So much more makes a file about twice as large.
};

/// For the codecs whose files do not state their quality. If the original has the same format and no quality is given,
/// the photo is encoded up to three times, to come near the original's size.
std::string encodeToSize(const Compression& compression, const PhotoFormat& format, QualityScale scale,
                         const std::function<std::string(int quality)>& encode) {
    constexpr double kCloseEnough = 0.35;  // In doublings.
    constexpr int kMostRetries = 2;
    constexpr int kHighestQuality = 95;
    int quality = compression.quality.value_or(scale.usual);
    std::string file = encode(quality);
    if (compression.quality || formatOfContent(compression.like) != &format) return file;
    for (int retry = 0; retry < kMostRetries; ++retry) {
        const double miss = std::log2(static_cast<double>(compression.like.size()) / static_cast<double>(file.size()));
        const int step = static_cast<int>(miss * scale.doubling);
        const int better = std::clamp(quality + step, scale.usual / 3, kHighestQuality);
        if (std::abs(miss) < kCloseEnough || better == quality) break;
        quality = better;
        file = encode(quality);
    }
    return file;
}

std::string asOnlyPage(const Photo& photo, PageWriter& writer) {
    writer.add(photo);
    return writer.finish();
}

/// For a format without alpha. Merely dropping alpha would show the pixels that it hid.
RgbaImage onWhite(RgbaImage pixels) {
    for (Rgba& pixel : std::span(pixels.view().pixels, pixels.pixels().size())) {
        const auto blend = [&](int value) { return static_cast<std::uint8_t>(255 - (255 - value) * pixel.a / 255); };
        pixel = {blend(pixel.r), blend(pixel.g), blend(pixel.b)};
    }
    return pixels;
}

}  // namespace

std::string encodeAsJpeg(const Photo& photo, const Compression& compression) {
    const std::string bare =
        isOpaque(photo) ? encodeJpeg(photo.pixels, compression) : encodeJpeg(onWhite(photo.pixels), compression);
    return jpegWith(bare, photo.metadata);
}

std::string encodeAsPng(const Photo& photo, const Compression& /*compression*/) {
    const std::string bare =
        photo.deep ? ffmpeg::encodeDeepPng(photo.deep->samples, isOpaque(photo)) : encodePng(photo.pixels);
    return pngWith(bare, photo.metadata);
}

std::string encodeAsWebp(const Photo& photo, const Compression& compression) {
    const auto encode = [&](std::optional<int> quality) {
        return webpWith(ffmpeg::encodeWebp(photo.pixels, quality), photo.metadata);
    };
    const bool wasLossless = formatOfContent(compression.like) == &kWebp && isLosslessWebp(compression.like);
    if (wasLossless && !compression.quality) return encode(std::nullopt);
    return encodeToSize(compression, kWebp, {.usual = 85, .doubling = 18}, encode);
}

std::string encodeAsTiff(const Photo& photo, const Compression& /*compression*/) {
    return asOnlyPage(photo, *makeTiffWriter());
}

std::string encodeAsAvif(const Photo& photo, const Compression& compression) {
    const auto encode = [&](int quality) { return asOnlyPage(photo, *makeAvifWriter(quality)); };
    return encodeToSize(compression, kAvif, {.usual = 75, .doubling = 18}, encode);
}

std::string encodeAsHeic(const Photo& photo, const Compression& compression) {
    const auto encode = [&](int quality) { return asOnlyPage(photo, *makeHeicWriter(quality)); };
    return encodeToSize(compression, kHeic, {.usual = 60, .doubling = 11}, encode);
}

std::string encodeAsBmp(const Photo& photo, const Compression& /*compression*/) {
    return encodeBmp(inSrgb(photo.pixels, photo.metadata.profile));  // It has no place for a profile.
}

}  // namespace rankface::media
