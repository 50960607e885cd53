#include "media/video/decoded_picture.hpp"

#include <cstring>

#include "base/bytes.hpp"
#include "filters/sensor.hpp"
#include "imaging/chroma.hpp"
#include "media/video/ffmpeg.hpp"
#include "media/video/pixels.hpp"
#include "media/video/versions.hpp"

namespace rankface::media::ffmpeg {
namespace {

/// The nearest of the eight orientations. The matrix takes a stored (x, y) to (a·x + c·y, b·x + d·y).
Orientation orientationOf(std::string_view displayMatrix) {
    std::array<std::int32_t, 5> matrix{};
    if (displayMatrix.size() < sizeof matrix) return {};
    std::memcpy(matrix.data(), displayMatrix.data(), sizeof matrix);
    const auto [a, b, perspective, c, d] = matrix;
    const bool transpose = std::abs(std::int64_t{b}) > std::abs(std::int64_t{a});
    return {.transpose = transpose, .flipX = (transpose ? c : a) < 0, .flipY = (transpose ? b : d) < 0};
}

bool isEquirectangular(const AVStream& stream) {
    const std::string_view mapping = sideDataOf(stream, AV_PKT_DATA_SPHERICAL);
    return !mapping.empty() &&
           reinterpret_cast<const AVSphericalMapping*>(mapping.data())->projection == AV_SPHERICAL_EQUIRECTANGULAR;
}

SensorFrame sensorFrameOf(const AVFrame& frame, const AVPixFmtDescriptor& format) {
    const std::string_view name = format.name;  // Such as bayer_rggb8 or bayer_grbg16be.
    const bool wide = !name.ends_with('8');
    const auto pattern = std::ranges::find(kPatternNames, name.substr(6, 4)) - kPatternNames.begin();
    SensorFrame sensor{.format = {.size = sizeOf(frame),
                                  .pattern = static_cast<BayerPattern>(pattern),
                                  .packing = wide ? Packing::raw16 : Packing::raw8,
                                  .bitDepth = wide ? 16 : 8},
                       .bytes = {}};
    for (std::ptrdiff_t y = 0; y < frame.height; ++y) {
        const std::uint8_t* row = frame.data[0] + y * frame.linesize[0];
        sensor.bytes.insert(sensor.bytes.end(), row, row + sensor.format.rowBytes());
    }
    if (name.ends_with("be")) {
        for (std::size_t at = 0; at < sensor.bytes.size(); at += 2) std::swap(sensor.bytes[at], sensor.bytes[at + 1]);
    }
    return sensor;
}

/// Points into the frame, which keeps whatever had to be converted.
GreyView greyOf(VideoFrame& owner) {
    const AVFrame& frame = owner.viewed();
    if (std::optional<GreyImage> stretched = stretchedBandOf(frame)) {
        owner.computedGrey = std::move(*stretched);
        return owner.computedGrey;
    }
    if (isRgb(formatOf(frame)) || isHdr(frame)) {
        const RgbaImage colour = toColour(frame);
        owner.computedGrey = toGrey(colour);
        owner.computedChroma = chromaOf(colour);
        return owner.computedGrey;
    }
    if (!startsWithLumaBytes(formatOf(frame))) owner.convertedLuma = converted(frame, AV_PIX_FMT_GRAY8, sizeOf(frame));
    const AVFrame& luma = owner.convertedLuma ? *owner.convertedLuma : frame;
    return {luma.data[0], luma.width, luma.height, luma.linesize[0]};
}

/// `viewedSize` is the size at which the frame's pixels are square.
std::shared_ptr<Picture> pictureOwning(FramePtr upright, Size viewedSize, bool wrapsAround) {
    const auto owner = std::make_shared<VideoFrame>(VideoFrame{std::move(upright)});
    if (viewedSize != sizeOf(*owner->upright)) owner->square = resized(*owner->upright, viewedSize);
    const AVFrame& frame = owner->viewed();
    const GreyView grey = greyOf(*owner);
    return std::make_shared<Picture>(
        Picture::Parts{.size = viewedSize,
                       .format = pixelFormatOf(frame),
                       .planes = planesOf(frame),
                       .colourDescription = colourDescriptionOf(frame),
                       .grey = grey,
                       .makeColour = [owner] { return toColour(owner->viewed()); },
                       .chroma = owner->computedGrey.empty() ? chromaAtHand(frame) : owner->computedChroma,
                       .makeChroma = [owner] { return toChroma(owner->viewed()); },
                       .wrapsAround = wrapsAround,
                       .owner = std::shared_ptr<const VideoFrame>(owner)});
}

}  // namespace

std::shared_ptr<Picture> pictureOf(FramePtr frame, AVFormatContext& input, AVStream& stream, bool transparent) {
    const AVPixFmtDescriptor* format = av_pix_fmt_desc_get(formatOf(*frame));
    if (format != nullptr && (format->flags & AV_PIX_FMT_FLAG_BAYER) != 0)
        return makePicture(sensorFrameOf(*frame, *format));
    const AVFrameSideData* ownMatrix = av_frame_get_side_data(frame.get(), AV_FRAME_DATA_DISPLAYMATRIX);
    const Orientation orientation =
        orientationOf(ownMatrix != nullptr ? asChars(std::span(ownMatrix->data, ownMatrix->size))
                                           : sideDataOf(stream, AV_PKT_DATA_DISPLAYMATRIX));
    // The container's aspect outranks the codec's, but describes only frames of the size that it states.
    const bool asStated = sizeOf(*frame) == Size{stream.codecpar->width, stream.codecpar->height};
    AVRational aspect =
        asStated ? av_guess_sample_aspect_ratio(&input, &stream, frame.get()) : frame->sample_aspect_ratio;
    if (!(aspect.den > 0 && av_q2d(aspect) > 0.1 && av_q2d(aspect) < 10)) aspect = {1, 1};
    applyContainerCrop(*frame, stream);
    const Size square{std::max(1, static_cast<int>(std::lround(frame->width * av_q2d(aspect)))), frame->height};
    if (transparent) frame = flattened(*frame);
    frame = madeUpright(std::move(frame), orientation);
    frame->sample_aspect_ratio = orientation.transpose ? av_inv_q(aspect) : aspect;
    return pictureOwning(std::move(frame), orientation.apply(square), isEquirectangular(stream));
}

bool convertQuickly(const Picture& picture, const PackedPixels& target) {
    const VideoFrame* decoded = picture.videoFrame();
    if (decoded == nullptr || isHdr(decoded->viewed()) || isRgb(formatOf(decoded->viewed()))) return false;
    constexpr std::array kFormats{AV_PIX_FMT_GRAY8, AV_PIX_FMT_RGB24, AV_PIX_FMT_BGR24};
    convertQuickly(decoded->viewed(), kFormats.at(static_cast<std::size_t>(target.layout)), target.samples,
                   static_cast<int>(target.rowBytes));
    return true;
}

FramePtr paintedCopy(const Picture& picture, PixelShape shape, const Painter& paint) {
    const VideoFrame* decoded = picture.videoFrame();
    FramePtr frame;
    if (decoded == nullptr) {
        frame = planarCopy(*fromColour(picture.colour()));
    } else if (shape == PixelShape::square) {
        frame = planarCopy(decoded->viewed());
    } else {
        frame = planarCopy(*decoded->upright);
        frame->sample_aspect_ratio = decoded->upright->sample_aspect_ratio;
    }
    Canvas canvas = canvasOf(*frame);
    canvas.stretchX = 1.0 * picture.size().width / frame->width;
    canvas.stretchY = 1.0 * picture.size().height / frame->height;
    canvas.wrapsAround = picture.wrapsAround();
    if (paint) paint(canvas);
    return frame;
}

}  // namespace rankface::media::ffmpeg
