#include <turbojpeg.h>

#include <cmath>

#include "base/fail.hpp"
#include "imaging/sampling.hpp"
#include "media/stills/codecs.hpp"
#include "media/stills/containers.hpp"
#include "media/stills/file_structure.hpp"

namespace rankface::media {
namespace {

constexpr int kUsualJpegQuality = 95;
constexpr std::string_view kEndOfImage = "\xff\xd9";

using TurboHandle = std::unique_ptr<void, decltype(&tjDestroy)>;

TurboHandle owned(tjhandle handle) {
    if (handle == nullptr) throw std::bad_alloc();
    return {handle, tjDestroy};
}

class JpegReader {
public:
    explicit JpegReader(std::string_view file) : file_(file) {
        // A file that lacks only its last marker is whole, and must not be taken for one that is cut short.
        if (!file.ends_with(kEndOfImage)) file_ = completed_.append(file).append(kEndOfImage);
        tjDecompressHeader3(handle_.get(), data(), file_.size(), &size.width, &size.height, &subsampling,
                            &colourSpace_);
    }

    [[nodiscard]] bool hasInks() const { return colourSpace_ == TJCS_CMYK || colourSpace_ == TJCS_YCCK; }

    template <typename Pixel>
    std::optional<Image<Pixel>> decode(int layout) {
        if (size.area() == 0) return std::nullopt;
        Image<Pixel> pixels(size);
        if (tjDecompress2(handle_.get(), data(), file_.size(), reinterpret_cast<unsigned char*>(pixels.view().pixels),
                          size.width, 0, size.height, layout, TJFLAG_LIMITSCANS) == 0)
            return pixels;
        // A fatal error that follows a warning has the code of a warning, so only known messages are let through.
        const std::string_view message = tjGetErrorStr2(handle_.get());
        const bool harmless = message.find("extraneous bytes") != std::string_view::npos ||
                              message.starts_with("Warning") || message.starts_with("Unknown Adobe") ||
                              message.starts_with("Invalid SOS");
        damaged = !harmless || hasZeroedTail();
        if (harmless || message.starts_with("Corrupt") || message.starts_with("Premature")) return pixels;
        return std::nullopt;
    }

    Size size;
    int subsampling = TJSAMP_444;
    bool damaged = false;

private:
    [[nodiscard]] const unsigned char* data() const { return reinterpret_cast<const unsigned char*>(file_.data()); }

    /// What a failed download or a recovered disk leaves. Zeros decode without an error, as stripes.
    [[nodiscard]] bool hasZeroedTail() const {
        const std::string_view picture = file_.substr(0, jpegLength(file_) - kEndOfImage.size());
        return picture.ends_with(std::string(64, '\0'));
    }

    std::string completed_;
    std::string_view file_;
    TurboHandle handle_ = owned(tjInitDecompress());
    int colourSpace_ = TJCS_YCbCr;
};

/// The quality at which libjpeg's table for luma is about as coarse as the file's first table.
std::optional<int> qualityOf(std::string_view file) {
    constexpr double kSumAtQuality50 = 3688;
    for (const auto& [marker, content] : jpegSegments(file)) {
        if (marker != 0xdb || content.size() < 65) continue;
        const std::size_t width = (content[0] & 0xf0) != 0 ? 2 : 1;
        double percent = 0;
        for (std::size_t entry = 0; entry < 64; ++entry)
            percent += 100 / kSumAtQuality50 * static_cast<double>(unsignedAt(content, 1 + entry * width, width, true));
        return std::clamp(static_cast<int>(std::lround(percent <= 100 ? 100 - percent / 2 : 5000 / percent)), 1, 100);
    }
    return std::nullopt;
}

}  // namespace

std::optional<JpegLuma> decodeJpegLuma(std::string_view file) {
    JpegReader reader(file);
    std::optional<GreyImage> pixels = reader.hasInks() ? std::nullopt : reader.decode<std::uint8_t>(TJPF_GRAY);
    return pixels ? std::optional(JpegLuma{std::move(*pixels), reader.damaged}) : std::nullopt;
}

std::optional<Photo> decodeJpeg(std::string_view file, int halvings) {
    JpegReader reader(file);
    for (; halvings > 0; --halvings) reader.size = halved(reader.size);
    std::optional<RgbaImage> pixels = reader.decode<Rgba>(reader.hasInks() ? TJPF_CMYK : TJPF_RGBA);
    if (!pixels) return std::nullopt;
    return Photo{reader.hasInks() ? inksToSrgb(std::move(*pixels), metadataIn(file).profile) : std::move(*pixels),
                 {},
                 reader.damaged};
}

std::string encodeJpeg(RgbaView pixels, const Compression& compression) {
    const bool hasModel = compression.like.starts_with("\xff\xd8");
    const int quality = compression.quality.value_or(
        (hasModel ? qualityOf(compression.like) : std::nullopt).value_or(kUsualJpegQuality));
    int subsampling = hasModel ? JpegReader(compression.like).subsampling : quality > 90 ? TJSAMP_444 : TJSAMP_420;
    if (subsampling < 0 || subsampling == TJSAMP_GRAY) subsampling = TJSAMP_420;  // Boxes are drawn in colour.
    const auto isProgressive = [](const JpegSegment& segment) { return segment.marker == 0xc2; };
    const bool progressive = hasModel && std::ranges::any_of(jpegSegments(compression.like), isProgressive);

    const TurboHandle handle = owned(tjInitCompress());
    unsigned char* bytes = nullptr;
    unsigned long length = 0;
    const int result = tjCompress2(handle.get(), &pixels.pixels->r, pixels.width, static_cast<int>(4 * pixels.pitch),
                                   pixels.height, TJPF_RGBA, &bytes, &length, subsampling, quality,
                                   TJFLAG_ACCURATEDCT | (progressive ? TJFLAG_PROGRESSIVE : 0));
    const std::unique_ptr<unsigned char, decltype(&tjFree)> owner(bytes, tjFree);
    if (result != 0)
        fail("a picture of {}x{} cannot be stored as JPEG: {}", pixels.width, pixels.height,
             tjGetErrorStr2(handle.get()));
    return {reinterpret_cast<const char*>(bytes), length};
}

}  // namespace rankface::media
