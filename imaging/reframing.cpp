#include "imaging/reframing.hpp"

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"

namespace rankface {
namespace {

constexpr int kCubicTaps = 4;

/// The samples of a row or a column that make one sample of the result, and their Catmull-Rom weights.
struct CubicTaps {
    std::array<int, kCubicTaps> samples{};
    std::array<float, kCubicTaps> weights{};
};

/// The taps that stretch the part from `start` with this length over all `count` samples.
std::vector<CubicTaps> cubicTaps(double start, double length, int count) {
    std::vector<CubicTaps> all(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        const double position = start + (index + 0.5) * length / count - 0.5;
        const auto before = static_cast<int>(std::floor(position));
        const auto t = static_cast<float>(position - before);
        CubicTaps& taps = all[index];
        taps.weights = {((2 - t) * t - 1) * t / 2, ((3 * t - 5) * t * t + 2) / 2, ((4 - 3 * t) * t + 1) * t / 2,
                        (t - 1) * t * t / 2};
        for (int tap = 0; tap < kCubicTaps; ++tap) taps.samples.at(tap) = std::clamp(before - 1 + tap, 0, count - 1);
    }
    return all;
}

template <typename Sample>
class ChannelSamples {
public:
    ChannelSamples(const CanvasChannel& channel, Size canvas)
        : channel_(channel),
          size_{divideRoundingUp(canvas.width, 1 << channel.shiftX),
                divideRoundingUp(canvas.height, 1 << channel.shiftY)} {}

    void mirror() const {
        const std::ptrdiff_t step = channel_.step;
        for (int y = 0; y < size_.height; ++y) {
            Sample* samples = row(y);
            if (step == 1) {
                std::reverse(samples, samples + size_.width);
                continue;
            }
            for (int x = 0; x < size_.width / 2; ++x)
                std::swap(samples[x * step], samples[(size_.width - 1 - x) * step]);
        }
    }

    /// `view` is in shares of the whole.
    void enlarge(const Box& view) const {
        const std::vector<CubicTaps> columns = cubicTaps(view.x * size_.width, view.w * size_.width, size_.width);
        const std::vector<CubicTaps> rows = cubicTaps(view.y * size_.height, view.h * size_.height, size_.height);
        // Rows are widened first, since that pass cannot use vectors, and the view has fewer rows than the result.
        const int firstRow = rows.front().samples.front();
        Image<float> widened(Size{size_.width, rows.back().samples.back() - firstRow + 1});
        for (int y = 0; y < widened.height(); ++y) widen(row(firstRow + y), columns, widened.view().row(y));
        for (int y = 0; y < size_.height; ++y) {
            std::array<const float*, kCubicTaps> sources{};
            for (int tap = 0; tap < kCubicTaps; ++tap)
                sources.at(tap) = widened.view().row(rows[y].samples.at(tap) - firstRow);
            blend(sources, rows[y].weights, row(y));
        }
    }

private:
    [[nodiscard]] Sample* row(int y) const { return static_cast<Sample*>(channel_.samples) + y * channel_.pitch; }

    void widen(const Sample* source, const std::vector<CubicTaps>& columns, float* target) const {
        const std::ptrdiff_t step = channel_.step;
        for (const CubicTaps& taps : columns) {
            float sum = 0;
            for (int tap = 0; tap < kCubicTaps; ++tap) sum += taps.weights[tap] * source[taps.samples[tap] * step];
            *target = sum;
            ++target;
        }
    }

    void blend(std::array<const float*, kCubicTaps> sources, std::array<float, kCubicTaps> weights,
               Sample* target) const {
        const auto brightest = static_cast<float>(channel_.largest);
        const std::ptrdiff_t step = channel_.step;
        const int width = size_.width;
        for (int x = 0; x < width; ++x) {
            float sum = 0.5F;
            for (int tap = 0; tap < kCubicTaps; ++tap) sum += weights[tap] * sources[tap][x];
            target[x * step] = static_cast<Sample>(std::min(std::max(sum, 0.0F), brightest));
        }
    }

    const CanvasChannel& channel_;
    Size size_;
};

template <typename Sample>
void reframeChannel(const CanvasChannel& channel, const Canvas& canvas, const Reframing& reframing) {
    const ChannelSamples<Sample> samples(channel, canvas.size);
    if (const std::optional<Box>& view = reframing.view) {
        const double width = canvas.size.width * canvas.stretchX;
        const double height = canvas.size.height * canvas.stretchY;
        samples.enlarge({view->x / width, view->y / height, view->w / width, view->h / height});
    }
    if (reframing.mirror) samples.mirror();
}

}  // namespace

Box Reframing::apply(const Box& box, Size picture) const {
    Box result = box;
    if (view) {
        const double zoom = picture.height / view->h;
        result = {(box.x - view->x) * zoom, (box.y - view->y) * zoom, box.w * zoom, box.h * zoom};
    }
    if (mirror) result.x = picture.width - result.x - result.w;
    return result;
}

void reframe(const Canvas& canvas, const Reframing& reframing) {
    for (const CanvasChannel& channel : canvas.channels) {
        if (channel.wide) {
            reframeChannel<std::uint16_t>(channel, canvas, reframing);
        } else {
            reframeChannel<std::uint8_t>(channel, canvas, reframing);
        }
    }
}

}  // namespace rankface
