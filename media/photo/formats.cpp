#include "media/photo/formats.hpp"

#include "base/fail.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/encoding.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/jpeg_xl.hpp"
#include "media/photo/photo_inventory.hpp"
#include "media/photo/pixmap.hpp"
#include "media/photo/sequences.hpp"
#include "media/video/ffmpeg.hpp"

namespace rankface::media {
namespace {

using namespace std::string_view_literals;
using Bytes = std::string_view;

/// Whether one of these signatures stands at this offset.
bool hasAt(Bytes start, std::size_t offset, std::initializer_list<Bytes> signatures) {
    return std::ranges::any_of(signatures,
                               [&](Bytes signature) { return slice(start, offset).starts_with(signature); });
}

bool startsLikeAvif(Bytes start) {
    // The general brand "mif1" leaves it to the list of compatible brands, in the same box, to name the codec.
    const Bytes brands = slice(start, 0, bigEndianAt(start, 0, 4));
    return hasAt(start, 4, {"ftypavif"}) || (hasAt(start, 4, {"ftypmif1"}) && brands.find("avif") != Bytes::npos);
}

bool startsLikeCameraRaw(Bytes start) {
    return hasAt(start, 0, {"FUJIFILMCCD-RAW", "IIRO", "IIU\0"sv}) || hasAt(start, 4, {"ftypcrx "}) ||
           hasAt(start, 8, {"CR\x02"});
}

Bytes unsupportedJpeg(Bytes file) {
    constexpr int kHierarchicalBit = 4;
    const auto [marker, content] = jpegFrame(file);
    if ((marker & kHierarchicalBit) != 0) return "hierarchical JPEG";
    if (marker == jpeg::kLosslessArithmeticFrame) return "lossless arithmetic-coded JPEG";
    const bool statesNoHeight = content.size() >= 3 && bigEndianAt(content, 1, 2) == 0;
    return statesNoHeight ? "JPEG with its height at the end (DNL)" : "";
}

Bytes unsupportedWebp(Bytes file) {
    return contentOf(webpChunks(file), "ANIM").data() != nullptr ? "animated WebP" : "";
}

/// For a format that is recognised only so that the error can name it.
Bytes unsupportedAltogether(Bytes file) {
    return formatOfContent(file)->name;
}

/// Fits a function that cannot fail into `PhotoFormat::withOnlyMetadata`.
template <auto WithMetadata>
std::optional<std::string> neverFailing(Bytes file, const PhotoMetadata& metadata) {
    return WithMetadata(file, metadata);
}

std::optional<Photo> decodePixmap(Bytes file, const StoredPage& page, int halvings) {
    if (const std::optional<GreyView> grey = greyMapIn(file)) return Photo{toRgba(*grey)};
    // stb_image ignores the maximum value and the byte order, so it is only for a build without FFmpeg.
    if (ffmpeg::isBuiltIn()) return std::nullopt;
    return decodeWithStb(file, page, halvings);
}

}  // namespace

constexpr PhotoFormat kJpeg{
    .name = "JPEG",
    .recognises = [](Bytes start) { return start.starts_with("\xff\xd8\xff"); },
    .holdsSeveralPictures = isJpegStream,
    .unsupportedVariant = unsupportedJpeg,
    .metadata = jpegMetadata,
    .parts = jpegParts,
    .decode = decodeJpeg,
    .ffmpegDecoder = "mjpeg",
    .decodePlanes = decodeJpegPlanes,
    .extensions = {".jpg", ".jpeg"},
    .encode = encodeAsJpeg,
    .encodeGrey = encodeGreyJpeg,
    .withOnlyMetadata = neverFailing<jpegWith>,
};

constexpr PhotoFormat kPng{
    .name = "PNG",
    .recognises = [](Bytes start) { return start.starts_with("\x89PNG"); },
    .holdsSeveralPictures = isAnimatedPngOrStream,
    .metadata = pngMetadata,
    .parts = pngParts,
    .decode = decodeWithStb,
    .ffmpegDecoder = "png",
    .decodePlanes = decodeGreyPng,
    .extensions = {".png"},
    .depth = PhotoFormat::Depth::sixteenBitsWithFfmpeg,
    .encode = encodeAsPng,
    .encodeGrey = encodeGreyPng,
    .withOnlyMetadata = neverFailing<pngWith>,
};

constexpr PhotoFormat kWebp{
    .name = "WebP",
    .recognises = [](Bytes start) { return hasAt(start, 8, {"WEBP"}); },
    .holdsSeveralPictures = isWebpStream,
    .unsupportedVariant = unsupportedWebp,
    .metadata = webpMetadata,
    .parts = webpParts,
    .ffmpegDecoder = "webp",
    .extensions = {".webp"},
    .encode = encodeAsWebp,
    .withOnlyMetadata = neverFailing<webpWith>,
};

constexpr PhotoFormat kAvif{
    .name = "AVIF",
    .recognises = startsLikeAvif,
    .pages = heifPages,
    .metadata = heifMetadata,
    .parts = heifParts,
    .decode = decodeHeif,
    .decodesUpright = true,
    .extensions = {".avif"},
    .depth = PhotoFormat::Depth::hdr,
    .encode = encodeAsAvif,
    .makePageWriter = makeAvifWriter,
    .withOnlyMetadata = heifIfBare,
};

constexpr PhotoFormat kHeic{
    .name = "HEIC",
    .recognises =
        [](Bytes start) {
            return hasAt(start, 4, {"ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"});
        },
    .pages = heifPages,
    .metadata = heifMetadata,
    .parts = heifParts,
    .decode = decodeHeif,
    .decodesUpright = true,
    .extensions = {".heic", ".heif"},
    .depth = PhotoFormat::Depth::hdr,
    .encode = encodeAsHeic,
    .makePageWriter = makeHeicWriter,
    .withOnlyMetadata = heifIfBare,
};

namespace {

constexpr PhotoFormat kTiff{
    .name = "TIFF",
    .recognises =
        [](Bytes start) {
            return hasAt(start, 0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv});
        },
    .pages = tiffPages,
    .metadata = tiffMetadata,
    .parts = tiffParts,
    .decode = decodeTiff,
    .extensions = {".tif", ".tiff"},
    .depth = PhotoFormat::Depth::sixteenBits,
    .encode = encodeAsTiff,
    .makePageWriter = [](int /*quality*/) { return makeTiffWriter(); },
};

constexpr PhotoFormat kBmp{
    .name = "BMP",
    // Two letters prove little, so the upper bytes of the header's length must be zero too.
    .recognises = [](Bytes start) { return start.starts_with("BM") && hasAt(start, 15, {"\0\0\0"sv}); },
    .holdsSeveralPictures = isBmpStream,
    .parts = bmpParts,
    .decode = decodeWithStb,
    .ffmpegDecoder = "bmp",
    .extensions = {".bmp"},
    .encode = encodeAsBmp,
};

constexpr PhotoFormat kGif{
    .name = "GIF",
    .recognises = [](Bytes start) { return start.starts_with("GIF8"); },
    .holdsSeveralPictures = isAnimatedGif,
    .decode = decodeWithStb,
    .ffmpegDecoder = "gif",
};

constexpr PhotoFormat kPnm{
    .name = "PNM",
    .recognises = startsLikePixmap,
    .holdsSeveralPictures = isPixmapStream,
    .decode = decodePixmap,
    .ffmpegDecoder = "pam",
};

constexpr PhotoFormat kPsd{
    .name = "PSD",
    .recognises = [](Bytes start) { return start.starts_with("8BPS"); },
    .parts = psdParts,
    .decode = decodeWithStb,
    .ffmpegDecoder = "psd",
};

constexpr PhotoFormat kRadiance{
    .name = "Radiance",
    .recognises =
        [](Bytes start) {
            return hasAt(start, 0, {"#?RADIANCE", "#?RGBE"});
        },
    .parts = radianceParts,
    .decode = decodeWithStb,
};

constexpr PhotoFormat kQoi{
    .name = "QOI",
    .recognises = [](Bytes start) { return start.starts_with("qoif"); },
    .ffmpegDecoder = "qoi",
};

constexpr PhotoFormat kJpeg2000{
    .name = "JPEG 2000",
    .recognises = [](Bytes start) { return start.starts_with("\xff\x4f\xff\x51") || hasAt(start, 4, {"jP  \r\n"}); },
    .ffmpegDecoder = "jpeg2000",
};

constexpr PhotoFormat kJpegXl{
    .name = "JPEG XL",
    .recognises = [](Bytes start) { return start.starts_with("\xff\x0a") || hasAt(start, 4, {"JXL \r\n"}); },
    .unsupportedVariant = [](Bytes file) { return isAnimatedJpegXl(file) ? "animated JPEG XL"sv : ""sv; },
    .ffmpegDecoder = "libjxl",
};

constexpr PhotoFormat kCameraRaw{
    .name = "camera raw",
    .recognises = startsLikeCameraRaw,
    .unsupportedVariant = unsupportedAltogether,
};

constexpr PhotoFormat kOpenExr{
    .name = "OpenEXR",
    .recognises = [](Bytes start) { return start.starts_with("v/1\x01"); },
    .unsupportedVariant = unsupportedAltogether,
};

constexpr PhotoFormat kDpx{
    .name = "DPX",
    .recognises =
        [](Bytes start) {
            return hasAt(start, 0, {"SDPX", "XPDS"});
        },
    .unsupportedVariant = unsupportedAltogether,
};

/// The first that recognises a file is its format. Camera raw files start like TIFF, and AVIF may start like HEIC.
constexpr std::array kPhotoFormats{&kJpeg,    &kPng,  &kGif,  &kWebp,     &kCameraRaw, &kTiff,
                                   &kOpenExr, &kDpx,  &kPsd,  &kRadiance, &kQoi,       &kJpeg2000,
                                   &kJpegXl,  &kAvif, &kHeic, &kBmp,      &kPnm};

}  // namespace

bool PhotoFormat::canStore(const DeepPixels& deep) const {
    switch (depth) {
        case Depth::hdr: return true;
        case Depth::sixteenBits: return deep.hdr.empty();
        case Depth::sixteenBitsWithFfmpeg: return deep.hdr.empty() && ffmpeg::isBuiltIn();
        default: return false;
    }
}

const PhotoFormat* formatOfContent(std::string_view start) {
    for (const PhotoFormat* format : kPhotoFormats) {
        if (format->recognises(start)) return format;
    }
    return nullptr;
}

const PhotoFormat* formatOfName(const std::filesystem::path& file) {
    const std::string extension = lowerExtension(file);
    if (extension.empty()) return nullptr;
    for (const PhotoFormat* format : kPhotoFormats) {
        if (std::ranges::count(format->extensions, extension) > 0) return format;
    }
    return nullptr;
}

const PhotoFormat& requireFormatOfName(const std::filesystem::path& file) {
    const PhotoFormat* format = formatOfName(file);
    if (format == nullptr)
        fail<UsageError>("{}: a photo's name must end in .png, .jpg, .bmp, .webp, .tif, .heic or .avif", file.string());
    return *format;
}

bool holdsSeveralPictures(std::string_view bytes) {
    const PhotoFormat* format = formatOfContent(bytes);
    return format != nullptr && format->holdsSeveralPictures != nullptr && format->holdsSeveralPictures(bytes);
}

}  // namespace rankface::media
