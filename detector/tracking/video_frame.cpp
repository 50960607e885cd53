#include "detector/tracking/video_frame.hpp"

#include "base/fail.hpp"

namespace rankface::tracking {
namespace {

constexpr std::int64_t kMostKeptPixels = 2'200'000;
constexpr double kShortestStep = 1e-4;
/// In seconds. No track outlasts it, and it keeps a wild timestamp from costing the clock its precision.
constexpr double kLongestStep = 3600;

}  // namespace

double RisingClock::timeOf(double timestamp) {
    if (!std::isfinite(timestamp)) fail<UsageError>("a frame's time must be a finite number of seconds");
    if (lastTimestamp_) {
        const double step = std::min(timestamp - *lastTimestamp_, kLongestStep);
        time_ += step >= kShortestStep ? step : 1 / kUsualFrameRate;
    }
    lastTimestamp_ = timestamp;
    return time_;
}

void VideoFrame::borrow(GreyView pixels, double itsTime) {
    time = itsTime;
    size = pixels.size();
    scale_ = 1;
    octaves_.reset(pixels);
}

void VideoFrame::keep() {
    int halvings = 0;
    while (size.area() >> (2 * halvings) > kMostKeptPixels) ++halvings;
    scale_ = std::ldexp(1, -halvings);
    kept_.assign(octaves_.at(halvings));
    octaves_.reset(kept_);
}

void VideoFrame::extract(const Box& around, double step, ImageView<std::uint8_t> patch) {
    octaves_.extract(around.centreX() * scale_, around.centreY() * scale_, step * scale_, 0, patch);
}

}  // namespace rankface::tracking
