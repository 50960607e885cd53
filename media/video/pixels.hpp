#pragma once

// Converting decoded frames between layouts, sizes and colour spaces.

#include <optional>

#include "imaging/canvas.hpp"
#include "imaging/orientation.hpp"
#include "imaging/tone_mapping.hpp"
#include "media/video/handles.hpp"
#include "rankface/picture.hpp"

namespace rankface::media::ffmpeg {

inline AVPixelFormat formatOf(const AVFrame& frame) {
    return static_cast<AVPixelFormat>(frame.format);
}
inline Size sizeOf(const AVFrame& frame) {
    return {frame.width, frame.height};
}

bool isRgb(AVPixelFormat format);
/// Whether it has separate planes of Y, U and V, in bytes or native words. Those can be rotated and painted one by one.
bool isPlanarYuv(AVPixelFormat format);
/// Whether the first plane is a grey picture as it stands.
bool startsWithLumaBytes(AVPixelFormat format);
bool isHdr(const AVFrame& frame);
/// Whether players take its colours for those of BT.601, as they take a webcam's.
bool hasWebcamColours(const AVFrame& frame);
bool isTransparentAnywhere(const AVFrame& frame);

/// The frame in a `Picture`'s terms. One whose layout has no name there has no planes.
PixelFormat pixelFormatOf(const AVFrame& frame);
std::vector<Plane> planesOf(const AVFrame& frame);
ColourDescription colourDescriptionOf(const AVFrame& frame);

/// A new frame with pixels of its own. The colour description follows the pixels.
FramePtr converted(const AVFrame& frame, AVPixelFormat format, Size size);
/// Into packed pixels of the frame's size, with the nearest chroma sample and less exact rounding.
void convertQuickly(const AVFrame& frame, AVPixelFormat format, std::uint8_t* samples, int rowBytes);
/// The same as `converted` in planar YUV, keeping depth and chroma resolution.
FramePtr resized(const AVFrame& frame, Size size);
inline FramePtr planarCopy(const AVFrame& frame) {
    return resized(frame, sizeOf(frame));
}
/// A planar frame made larger by repeating its last column and row.
FramePtr extended(const AVFrame& frame, Size size);

/// Many programs write 32-bit RGB whose fourth byte is unused and zero, which FFmpeg takes for a frame that is wholly
/// transparent. Such a frame loses its alpha, and any other comes back as it is.
FramePtr withoutUnusedAlpha(FramePtr frame, AVCodecID codec);
/// `stretchedBand` for a frame that may come from a scientific camera: one in grey with more than 8 bits, or in colour
/// with more than 12. Nothing for any other frame.
std::optional<GreyImage> stretchedBandOf(const AVFrame& frame);
/// A frame with alpha as it shows on black, in planar YUV. Only dropping alpha would show what was keyed out.
FramePtr flattened(const AVFrame& frame);
/// Without interlacing, and turned. A frame that needs neither comes back as it is.
FramePtr madeUpright(FramePtr frame, Orientation orientation);

/// For an ordinary screen: HDR is tone-mapped.
RgbaImage toColour(const AVFrame& frame);
/// The frame's own planes if it is YUV 4:2:0 in 8 bits, and else nothing. As with luma, their range and matrix are
/// left as they are.
ChromaView chromaAtHand(const AVFrame& frame);
/// The same for a frame in any format. It is empty for a grey one.
ChromaImage toChroma(const AVFrame& frame);
FramePtr fromColour(RgbaView picture);
/// The samples as they are, in 16 bits.
Image<DeepRgba> toDeepColour(const AVFrame& frame);
FramePtr fromDeepColour(ImageView<const DeepRgba> picture);

/// The frame must be writable planar YUV.
Canvas canvasOf(AVFrame& frame);

}  // namespace rankface::media::ffmpeg
