#include "media/video/camera_output.hpp"

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/video/decoded_picture.hpp"
#include "media/video/pace.hpp"
#include "media/video/pixels.hpp"

namespace rankface::media::ffmpeg {
namespace {

class CameraOutput final : public VideoOutput {
public:
    CameraOutput(std::string device, bool paced) : device_(std::move(device)), paced_(paced) {}

    void write(const Picture& picture, const Painter& paint) override {
        // A camera has no way to say that its pixels are not square, nor that its colours are not those of BT.601.
        FramePtr frame = paintedCopy(picture, PixelShape::square, paint);
        if (!hasWebcamColours(*frame)) frame = fromColour(toColour(*frame));
        if (!camera_) camera_.emplace(device_, roundUp(frame->width, 2), roundUp(frame->height, 2));
        const CameraMode& mode = camera_->mode();
        const AVPixelFormat format = av_get_pix_fmt(mode.format.c_str());
        if (format == AV_PIX_FMT_NONE)
            fail("{}: it is held in a format that cannot be sent; close the program that reads it", device_);
        frame = converted(*frame, format, {mode.width, mode.height});

        const int tight = check(av_image_get_linesize(format, mode.width, 0), device_);
        const int paddedWidth = mode.width * std::max(camera_->rowBytes(), tight) / tight;
        bytes_.resize(check(av_image_get_buffer_size(format, paddedWidth, mode.height, 1), device_));
        const FramePtr packed = newFrame();
        packed->format = format;
        packed->width = mode.width;
        packed->height = mode.height;
        av_image_fill_arrays(packed->data, packed->linesize, bytes_.data(), format, paddedWidth, mode.height, 1);
        check(av_frame_copy(packed.get(), frame.get()), device_);
        if (paced_) pace_.waitFor(picture.time);
        camera_->write(bytes_);
    }

    void splice() override { paced_ = false; }
    void finish() override {}

private:
    std::string device_;
    bool paced_;
    Pace pace_;
    std::optional<VirtualCamera> camera_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace

std::unique_ptr<VideoOutput> createCameraOutput(const std::string& device, const VideoSettings& settings) {
    return std::make_unique<CameraOutput>(device, !settings.source.isLive());
}

}  // namespace rankface::media::ffmpeg
