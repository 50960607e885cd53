#pragma once

#include "imaging/orientation.hpp"
#include "media/ffmpeg/handles.hpp"
#include "rankface/picture.hpp"

namespace rankface::media::ffmpeg {

/// A picture that keeps its decoded frame, so that an export can start from that.
class DecodedPicture final : public Picture {
public:
    explicit DecodedPicture(FramePtr viewed);

    [[nodiscard]] Size size() const override { return grey_.size(); }
    [[nodiscard]] GreyView grey() const override { return grey_; }
    [[nodiscard]] RgbaImage colour() const override;
    [[nodiscard]] const AVFrame& frame() const { return *frame_; }

private:
    FramePtr frame_;
    FramePtr luma_;
    GreyImage fromColour_;
    GreyView grey_;
};

/// A frame of this stream as a viewer shows it. Bayer frames stay sensor samples.
std::shared_ptr<Picture> pictureOf(FramePtr frame, AVFormatContext& input, AVStream& stream);

}  // namespace rankface::media::ffmpeg
