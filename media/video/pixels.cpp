#include "media/video/pixels.hpp"

#include <cmath>
#include <cstring>
#include <map>
#include <tuple>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "imaging/chroma.hpp"
#include "imaging/narrow_band.hpp"
#include "media/video/versions.hpp"

namespace rankface::media::ffmpeg {
namespace {

const AVPixFmtDescriptor& describe(AVPixelFormat format) {
    const AVPixFmtDescriptor* description = av_pix_fmt_desc_get(format);
    if (description == nullptr) fail("a frame has no pixel format");
    return *description;
}

bool isFullRangeFormat(AVPixelFormat format) {
    return isRgb(format) || std::string_view(describe(format).name).starts_with("yuvj") ||
           describe(format).nb_components < 3;
}

bool isFullRange(const AVFrame& frame) {
    return frame.color_range == AVCOL_RANGE_JPEG || isFullRangeFormat(formatOf(frame));
}

/// Players take untagged high definition for BT.709.
AVColorSpace matrixOf(const AVFrame& frame) {
    if (frame.colorspace != AVCOL_SPC_UNSPECIFIED) return frame.colorspace;
    return frame.height >= 720 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
}

FramePtr blankFrame(AVPixelFormat format, Size size) {
    checkPictureSize(size);
    FramePtr frame = newFrame();
    frame->format = format;
    frame->width = size.width;
    frame->height = size.height;
    check(av_frame_get_buffer(frame.get(), 0), "cannot hold a frame");
    return frame;
}

/// A new frame with the timestamp and the colours of another. Side data is not copied, since a display matrix would
/// rotate the picture again, and other kinds can hold a thumbnail.
FramePtr blankLike(const AVFrame& frame, AVPixelFormat format, Size size) {
    FramePtr copy = blankFrame(format, size);
    const bool wasRgb = isRgb(formatOf(frame));
    copy->pts = frame.pts;
    copy->color_primaries = frame.color_primaries;
    copy->color_trc = frame.color_trc;
    copy->colorspace = wasRgb ? AVCOL_SPC_SMPTE170M : frame.colorspace;
    if (isRgb(format)) copy->colorspace = AVCOL_SPC_RGB;
    const bool keepsFullRange = format == frame.format && isFullRange(frame);
    copy->color_range = isFullRangeFormat(format) || keepsFullRange ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
    return copy;
}

/// Setting a scaler up takes longer than a small frame does, so each thread keeps its recent ones.
SwsContext& scalerFor(const AVFrame& from, const AVFrame& to, int flags) {
    using Scaler = std::unique_ptr<SwsContext, void (*)(SwsContext*)>;
    const auto traits = [](const AVFrame& frame) {
        return std::tuple(frame.width, frame.height, frame.format, frame.colorspace, isFullRange(frame));
    };
    const auto key = std::tuple(traits(from), traits(to), flags);
    thread_local std::map<std::remove_const_t<decltype(key)>, Scaler> scalers;
    if (const auto found = scalers.find(key); found != scalers.end()) return *found->second;
    if (scalers.size() >= 8) scalers.clear();

    Scaler scaler(sws_alloc_context(), sws_freeContext);
    for (const auto& [option, value] : {std::pair("srcw", from.width),
                                        {"srch", from.height},
                                        {"src_format", from.format},
                                        {"src_range", isFullRange(from)},
                                        {"dstw", to.width},
                                        {"dsth", to.height},
                                        {"dst_format", to.format},
                                        {"dst_range", isFullRange(to)},
                                        {"sws_flags", flags}}) {
        av_opt_set_int(allocated(scaler.get()), option, value, 0);
    }
    if (sws_init_context(scaler.get(), nullptr, nullptr) < 0)
        fail("the pixel format {} is not supported", describe(formatOf(from)).name);
    if (isRgb(formatOf(to))) {
        const int* matrix = sws_getCoefficients(matrixOf(from));
        sws_setColorspaceDetails(scaler.get(), matrix, isFullRange(from) ? 1 : 0, matrix, 1, 0, 1 << 16, 1 << 16);
    }
    return *scalers.try_emplace(key, std::move(scaler)).first->second;
}

void scale(const AVFrame& from, AVFrame& to, int flags) {
    check(sws_scale(&scalerFor(from, to, flags), from.data, from.linesize, 0, from.height, to.data, to.linesize),
          "cannot convert a frame");
}

template <typename Sample>
ImageView<Sample> planeOf(const AVFrame& frame, int plane) {
    const AVPixFmtDescriptor& format = describe(formatOf(frame));
    const bool chroma = plane > 0;
    return {reinterpret_cast<Sample*>(frame.data[plane]),
            chroma ? AV_CEIL_RSHIFT(frame.width, format.log2_chroma_w) : frame.width,
            chroma ? AV_CEIL_RSHIFT(frame.height, format.log2_chroma_h) : frame.height,
            frame.linesize[plane] / static_cast<int>(sizeof(Sample))};
}

ChromaView chromaPlanesOf(const AVFrame& frame) {
    return {planeOf<const std::uint8_t>(frame, 1), planeOf<const std::uint8_t>(frame, 2)};
}

/// swscale has no quick way to do this.
void copyLumaInFullRange(const AVFrame& frame, ImageView<std::uint8_t> target) {
    const bool isFull = isFullRange(frame);
    const int black = isFull ? 0 : 16;
    const int white = isFull ? 255 : 235;
    const auto gain = static_cast<std::uint16_t>(isFull ? 256 : 298);  // In 256ths.
    for (std::ptrdiff_t y = 0; y < target.height; ++y) {
        const std::uint8_t* luma = frame.data[0] + y * frame.linesize[0];
        std::transform(luma, luma + target.width, target.row(static_cast<int>(y)), [=](int level) {
            const auto above = static_cast<std::uint16_t>(std::min(std::max(level, black), white) - black);
            return static_cast<std::uint8_t>(static_cast<std::uint16_t>(above * gain + 128) >> 8);
        });
    }
}

/// Calls `work(from, to)` with views of each plane of two frames in the same planar format.
template <typename Work>
void forEachPlane(const AVFrame& from, AVFrame& to, Work work) {
    for (int plane = 0; plane < 3; ++plane) {
        if (describe(formatOf(from)).comp[0].depth > 8) {
            work(planeOf<const std::uint16_t>(from, plane), planeOf<std::uint16_t>(to, plane));
        } else {
            work(planeOf<const std::uint8_t>(from, plane), planeOf<std::uint8_t>(to, plane));
        }
    }
}

/// Blends the two fields. Better deinterlacers need the neighbouring frames, or give a frame for each field.
FramePtr deinterlaced(const AVFrame& frame) {
    FramePtr result = blankLike(frame, formatOf(frame), sizeOf(frame));
    forEachPlane(frame, *result, []<typename Sample>(ImageView<const Sample> from, ImageView<Sample> to) {
        for (int y = 0; y < from.height; ++y) {
            const Sample* above = &from.clampedAt(0, y == 0 ? 1 : y - 1);
            const Sample* below = &from.clampedAt(0, y == from.height - 1 ? y - 1 : y + 1);
            for (int x = 0; x < from.width; ++x)
                to.at(x, y) = static_cast<Sample>((above[x] + 2 * from.at(x, y) + below[x] + 2) / 4);
        }
    });
    return result;
}

/// Chroma is subsampled the same both ways, so that the planes can be transposed.
AVPixelFormat planarFormatFor(AVPixelFormat format) {
    const AVPixFmtDescriptor& description = describe(format);
    const bool halfChroma = description.log2_chroma_h > 0 && description.log2_chroma_w > 0;
    if (description.comp[0].depth > 8) return halfChroma ? AV_PIX_FMT_YUV420P10 : AV_PIX_FMT_YUV444P10;
    return halfChroma ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_YUV444P;
}

/// Whether `fits` holds for the alpha of every pixel, in the frame's own depth.
template <typename Predicate>
bool isEveryAlpha(const AVFrame& frame, Predicate fits) {
    const AVPixFmtDescriptor& format = describe(formatOf(frame));
    const int alpha = format.nb_components - 1;
    std::array<const std::uint8_t*, 4> planes{frame.data[0], frame.data[1], frame.data[2], frame.data[3]};
    std::vector<std::uint16_t> row(static_cast<std::size_t>(frame.width));
    for (int y = 0; y < frame.height; ++y) {
        av_read_image_line2(row.data(), planes.data(), frame.linesize, &format, 0, y, alpha, frame.width, 0, 2);
        if (!std::ranges::all_of(row, fits)) return false;
    }
    return true;
}

/// People choose these codecs for their transparency, so a frame in them whose alpha is all zero is really empty.
bool hasDeliberateAlpha(AVCodecID codec) {
    return codec == AV_CODEC_ID_APNG || codec == AV_CODEC_ID_GIF || codec == AV_CODEC_ID_HAP ||
           codec == AV_CODEC_ID_PNG || codec == AV_CODEC_ID_QTRLE;
}

}  // namespace

bool isRgb(AVPixelFormat format) {
    return (describe(format).flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0;
}

bool isPlanarYuv(AVPixelFormat format) {
    const AVPixFmtDescriptor& description = describe(format);
    return description.flags == AV_PIX_FMT_FLAG_PLANAR && description.nb_components == 3 &&
           description.comp[2].plane == 2 && description.comp[0].shift == 0;
}

bool startsWithLumaBytes(AVPixelFormat format) {
    const AVComponentDescriptor& luma = describe(format).comp[0];
    return !isRgb(format) && luma.plane == 0 && luma.depth == 8 && luma.step == 1;
}

bool isHdr(const AVFrame& frame) {
    return frame.color_trc == AVCOL_TRC_SMPTE2084 || frame.color_trc == AVCOL_TRC_ARIB_STD_B67;
}

bool hasWebcamColours(const AVFrame& frame) {
    return !isHdr(frame) && (matrixOf(frame) == AVCOL_SPC_SMPTE170M || matrixOf(frame) == AVCOL_SPC_BT470BG);
}

PixelFormat pixelFormatOf(const AVFrame& frame) {
    using Layout = PixelFormat::Layout;
    const AVPixelFormat format = formatOf(frame);
    if (format == AV_PIX_FMT_GRAY8) return {.layout = Layout::grey};
    if (format == AV_PIX_FMT_RGBA) return {.layout = Layout::rgba};
    if (format != AV_PIX_FMT_NV12 && !isPlanarYuv(format)) return {};
    const AVPixFmtDescriptor& description = describe(format);
    return {.layout = format == AV_PIX_FMT_NV12 ? Layout::semiPlanarYuv : Layout::planarYuv,
            .bitDepth = description.comp[0].depth,
            .chromaShiftX = description.log2_chroma_w,
            .chromaShiftY = description.log2_chroma_h};
}

std::vector<Plane> planesOf(const AVFrame& frame) {
    std::vector<Plane> planes;
    if (pixelFormatOf(frame).layout == PixelFormat::Layout::none) return planes;
    const AVPixFmtDescriptor& description = describe(formatOf(frame));
    const int lastPlane = description.comp[description.nb_components - 1].plane;
    for (int plane = 0; plane <= lastPlane; ++plane)
        planes.push_back({frame.data[plane], planeOf<const std::uint8_t>(frame, plane).size(), frame.linesize[plane]});
    return planes;
}

ColourDescription colourDescriptionOf(const AVFrame& frame) {
    using Matrix = ColourDescription::Matrix;
    ColourDescription description;
    switch (matrixOf(frame)) {
        case AVCOL_SPC_BT470BG:
        case AVCOL_SPC_SMPTE170M: description.matrix = Matrix::bt601; break;
        case AVCOL_SPC_BT709: description.matrix = Matrix::bt709; break;
        case AVCOL_SPC_BT2020_NCL: description.matrix = Matrix::bt2020; break;
        default: description.matrix = Matrix::other;
    }
    if (!isFullRange(frame)) description.range = ColourDescription::Range::limited;
    if (frame.color_trc == AVCOL_TRC_SMPTE2084) description.transfer = ColourDescription::Transfer::pq;
    if (frame.color_trc == AVCOL_TRC_ARIB_STD_B67) description.transfer = ColourDescription::Transfer::hlg;
    return description;
}

bool isTransparentAnywhere(const AVFrame& frame) {
    const AVPixFmtDescriptor& format = describe(formatOf(frame));
    if ((format.flags & AV_PIX_FMT_FLAG_ALPHA) == 0) return false;
    if ((format.flags & (AV_PIX_FMT_FLAG_PAL | AV_PIX_FMT_FLAG_FLOAT)) != 0)
        return isTransparentAnywhere(*converted(frame, AV_PIX_FMT_RGBA, sizeOf(frame)));
    const int depth = format.comp[format.nb_components - 1].depth;
    const int opaque = (1 << depth) / 256 * 255;  // Some encoders widen 8 bits by a shift.
    return !isEveryAlpha(frame, [&](int alpha) { return alpha >= opaque; });
}

FramePtr withoutUnusedAlpha(FramePtr frame, AVCodecID codec) {
    constexpr std::uint64_t kRgbWithAlpha = AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_ALPHA;
    const AVPixFmtDescriptor& format = describe(formatOf(*frame));
    const bool mayBeUnused = (format.flags & (kRgbWithAlpha | AV_PIX_FMT_FLAG_FLOAT)) == kRgbWithAlpha;
    if (!mayBeUnused || hasDeliberateAlpha(codec) || !isEveryAlpha(*frame, [](int alpha) { return alpha == 0; }))
        return frame;
    FramePtr opaque = converted(*frame, format.comp[0].depth > 8 ? AV_PIX_FMT_RGB48 : AV_PIX_FMT_RGB24, sizeOf(*frame));
    check(av_frame_copy_props(opaque.get(), frame.get()), "cannot copy a frame");
    return opaque;
}

std::optional<GreyImage> stretchedBandOf(const AVFrame& frame) {
    constexpr int kDeepestVideo = 12;
    const AVPixFmtDescriptor& format = describe(formatOf(frame));
    const bool isGrey = format.nb_components < 3;
    if (format.comp[0].depth <= (isGrey ? 8 : kDeepestVideo) || isHdr(frame)) return std::nullopt;
    const FramePtr brightness = converted(frame, AV_PIX_FMT_GRAY16, sizeOf(frame));
    return stretchedBand(planeOf<const std::uint16_t>(*brightness, 0));
}

FramePtr flattened(const AVFrame& frame) {
    const FramePtr full = converted(frame, AV_PIX_FMT_YUVA444P10, sizeOf(frame));
    const ImageView<const std::uint16_t> alpha = planeOf<const std::uint16_t>(*full, 3);
    for (int plane = 0; plane < 3; ++plane) {
        const ImageView<std::uint16_t> samples = planeOf<std::uint16_t>(*full, plane);
        const int blackLuma = isFullRange(*full) ? 0 : 64;
        const int black = plane > 0 ? 512 : blackLuma;
        for (int y = 0; y < samples.height; ++y) {
            for (int x = 0; x < samples.width; ++x)
                samples.at(x, y) =
                    static_cast<std::uint16_t>(black + (samples.at(x, y) - black) * alpha.at(x, y) / 1023);
        }
    }
    return converted(*full, planarFormatFor(formatOf(frame)), sizeOf(frame));
}

FramePtr converted(const AVFrame& frame, AVPixelFormat format, Size size) {
    FramePtr result = blankLike(frame, format, size);
    if (format == frame.format && size == sizeOf(frame)) {
        check(av_frame_copy(result.get(), &frame), "cannot copy a frame");
    } else {
        scale(frame, *result, SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT);
    }
    return result;
}

void convertQuickly(const AVFrame& frame, AVPixelFormat format, std::uint8_t* samples, int rowBytes) {
    if (format == AV_PIX_FMT_GRAY8 && startsWithLumaBytes(formatOf(frame))) {
        copyLumaInFullRange(frame, {samples, frame.width, frame.height, rowBytes});
        return;
    }
    // The quick code works on whole vectors. It leaves out the last pixels of a row that has no room for one.
    constexpr int kVectorBytes = 32;
    const bool holdsVectors = frame.width % kVectorBytes == 0 && reinterpret_cast<std::uintptr_t>(samples) % 16 == 0;
    const FramePtr target = holdsVectors ? newFrame() : blankFrame(format, sizeOf(frame));
    if (holdsVectors) {
        target->format = format;
        target->width = frame.width;
        target->height = frame.height;
        target->data[0] = samples;
        target->linesize[0] = rowBytes;
    }
    scale(frame, *target, SWS_BICUBIC);
    if (holdsVectors) return;
    const auto usedBytes = static_cast<std::size_t>(av_image_get_linesize(format, frame.width, 0));
    for (std::ptrdiff_t y = 0; y < frame.height; ++y)
        std::memcpy(samples + y * rowBytes, target->data[0] + y * target->linesize[0], usedBytes);
}

FramePtr madeUpright(FramePtr frame, Orientation orientation) {
    if (isInterlaced(*frame)) frame = deinterlaced(isPlanarYuv(formatOf(*frame)) ? *frame : *planarCopy(*frame));
    if (orientation == Orientation{}) return frame;

    const AVPixFmtDescriptor& layout = describe(formatOf(*frame));
    if (!isPlanarYuv(formatOf(*frame)) || (orientation.transpose && layout.log2_chroma_w != layout.log2_chroma_h))
        frame = converted(*frame, planarFormatFor(formatOf(*frame)), sizeOf(*frame));
    FramePtr upright = blankLike(*frame, formatOf(*frame), orientation.apply(sizeOf(*frame)));
    forEachPlane(*frame, *upright, [&](auto from, auto to) { orient(from, orientation, to); });
    return upright;
}

FramePtr resized(const AVFrame& frame, Size size) {
    return converted(frame, isPlanarYuv(formatOf(frame)) ? formatOf(frame) : planarFormatFor(formatOf(frame)), size);
}

FramePtr extended(const AVFrame& frame, Size size) {
    FramePtr result = blankLike(frame, formatOf(frame), size);
    forEachPlane(frame, *result, [](auto from, auto to) {
        for (int y = 0; y < to.height; ++y) {
            const auto* row = &from.clampedAt(0, y);
            std::fill(std::copy_n(row, from.width, to.row(y)), to.row(y) + to.width, row[from.width - 1]);
        }
    });
    return result;
}

RgbaImage toColour(const AVFrame& frame) {
    if (!isHdr(frame)) return RgbaImage(planeOf<const Rgba>(*converted(frame, AV_PIX_FMT_RGBA, sizeOf(frame)), 0));
    const FramePtr deep = converted(frame, AV_PIX_FMT_RGBA64, sizeOf(frame));
    return toneMapped(planeOf<const DeepRgba>(*deep, 0),
                      frame.color_trc == AVCOL_TRC_SMPTE2084 ? HdrCurve::pq : HdrCurve::hlg);
}

ChromaView chromaAtHand(const AVFrame& frame) {
    constexpr PixelFormat k420{.layout = PixelFormat::Layout::planarYuv, .chromaShiftX = 1, .chromaShiftY = 1};
    return pixelFormatOf(frame) == k420 ? chromaPlanesOf(frame) : ChromaView();
}

ChromaImage toChroma(const AVFrame& frame) {
    const AVPixFmtDescriptor& format = describe(formatOf(frame));
    if (format.nb_components < 3) return {};
    if (isPlanarYuv(formatOf(frame)) && format.comp[0].depth == 8) return as420(chromaPlanesOf(frame), sizeOf(frame));
    return as420(chromaPlanesOf(*converted(frame, AV_PIX_FMT_YUV420P, sizeOf(frame))), sizeOf(frame));
}

FramePtr fromColour(RgbaView picture) {
    FramePtr frame = blankFrame(AV_PIX_FMT_RGBA, picture.size());
    orient(picture, {}, planeOf<Rgba>(*frame, 0));
    return frame;
}

Image<DeepRgba> toDeepColour(const AVFrame& frame) {
    return Image<DeepRgba>(planeOf<const DeepRgba>(*converted(frame, AV_PIX_FMT_RGBA64, sizeOf(frame)), 0));
}

FramePtr fromDeepColour(ImageView<const DeepRgba> picture) {
    FramePtr frame = blankFrame(AV_PIX_FMT_RGBA64, picture.size());
    orient(picture, {}, planeOf<DeepRgba>(*frame, 0));
    return frame;
}

Canvas canvasOf(AVFrame& frame) {
    const AVPixFmtDescriptor& format = describe(formatOf(frame));
    const int extraBits = format.comp[0].depth - 8;
    const std::array black{isFullRange(frame) ? 0 : 16, 128, 128};
    constexpr std::array kGreen{150, 48, 30};
    // What full red, green and blue add to Y, Cb and Cr in limited range, for BT.709 and else for BT.601. A mask's
    // colour need be no more exact than that.
    using Matrix = std::array<std::array<int, 3>, 3>;
    Matrix primaries = frame.colorspace == AVCOL_SPC_BT709 ? Matrix{{{46, 157, 16}, {-26, -86, 112}, {112, -102, -10}}}
                                                           : Matrix{{{65, 129, 25}, {-38, -74, 112}, {112, -94, -18}}};
    for (std::array<int, 3>& row : primaries) {
        for (int& value : row) value = (isFullRange(frame) ? value * 254 / 224 : value) * (1 << extraBits);
    }
    Canvas canvas{sizeOf(frame), {}};
    for (int plane = 0; plane < 3; ++plane) {
        canvas.channels.push_back({.samples = frame.data[plane],
                                   .wide = extraBits > 0,
                                   .pitch = frame.linesize[plane] / format.comp[plane].step,
                                   .shiftX = plane > 0 ? format.log2_chroma_w : 0,
                                   .shiftY = plane > 0 ? format.log2_chroma_h : 0,
                                   .largest = (1 << format.comp[0].depth) - 1,
                                   .black = black[plane] << extraBits,
                                   .green = kGreen[plane] << extraBits,
                                   .primaries = primaries[plane]});
    }
    return canvas;
}

}  // namespace rankface::media::ffmpeg
