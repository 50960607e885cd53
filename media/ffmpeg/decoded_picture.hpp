#pragma once

#include "imaging/orientation.hpp"
#include "media/copy_options.hpp"
#include "media/ffmpeg/handles.hpp"
#include "rankface/picture.hpp"

namespace rankface::media::ffmpeg {

/// A picture that keeps its decoded frame, so that an export can start from that.
class DecodedPicture final : public Picture {
public:
    /// `upright` states the shape of its pixels, and `viewed` is the size that makes them square.
    DecodedPicture(FramePtr upright, Size viewed, bool wrapsAround);

    [[nodiscard]] Size size() const override { return grey_.size(); }
    [[nodiscard]] GreyView grey() const override { return grey_; }
    [[nodiscard]] RgbaImage colour() const override;
    [[nodiscard]] bool wrapsAround() const override { return wrapsAround_; }

    [[nodiscard]] const AVFrame& upright() const { return *upright_; }
    [[nodiscard]] const AVFrame& viewed() const { return stretched_ ? *stretched_ : *upright_; }

    double duration = 0;  ///< For how many seconds it shows.

private:
    FramePtr upright_;
    FramePtr stretched_;
    bool wrapsAround_;
    FramePtr luma_;
    GreyImage ownGrey_;  ///< If no plane of a frame serves.
    GreyView grey_;
};

/// A frame of this stream as a viewer shows it. Bayer frames stay sensor samples. `transparent` says that its alpha
/// is in use.
std::shared_ptr<Picture> pictureOf(FramePtr frame, AVFormatContext& input, AVStream& stream, double duration,
                                   bool transparent);

/// A frame in planar YUV with `paint` over it. It has the picture's stored size and shape of pixels, or `asViewed`,
/// square ones.
FramePtr paintedCopy(const Picture& picture, bool asViewed, const Painter& paint);

}  // namespace rankface::media::ffmpeg
