#pragma once

#include "imaging/orientation.hpp"
#include "media/copy_options.hpp"
#include "media/video/handles.hpp"
#include "rankface/picture.hpp"

namespace rankface::media {

/// The owner of a picture that FFmpeg has decoded. A copy of the video starts from these frames.
struct VideoFrame {
    ffmpeg::FramePtr upright;   ///< Deinterlaced and rotated, with the sample aspect ratio of the file.
    ffmpeg::FramePtr square{};  ///< The same with square pixels. Null if `upright` has those already.
    /// One of these two holds the picture's grey pixels, unless its luma plane serves as it is.
    ffmpeg::FramePtr convertedLuma{};
    GreyImage computedGrey{};
    ChromaImage computedChroma{};  ///< Set if the grey pixels had to be made of the colours.

    [[nodiscard]] const AVFrame& viewed() const { return square ? *square : *upright; }
};

}  // namespace rankface::media

namespace rankface::media::ffmpeg {

/// A frame of this stream as a viewer shows it. Bayer frames stay sensor samples. `transparent` says that its alpha
/// is in use.
std::shared_ptr<Picture> pictureOf(FramePtr frame, AVFormatContext& input, AVStream& stream, bool transparent);

enum class PixelShape { asStored, square };

/// A frame in planar YUV with `paint` over it.
FramePtr paintedCopy(const Picture& picture, PixelShape shape, const Painter& paint);

}  // namespace rankface::media::ffmpeg
