#pragma once

// In a dissolve, each pixel goes straight from one picture's value to another's. Motion takes it back and forth.

#include <cmath>
#include <deque>
#include <optional>

#include "detector/tracking/thumbnail.hpp"

namespace rankface::tracking {

/// A slow change is sampled at most this often, so that it looks the same at any higher frame rate.
inline constexpr double kLeastSecondsBetweenSamples = 1.0 / 32;
/// The lengths, in samples, over which a change is looked at.
inline constexpr std::array kDissolveLengths{4, 8, 16, 32, 48};
/// From this straightness on, a large change may be a dissolve. Some pans and changes of light reach it too.
inline constexpr double kSuspectStraightness = 0.72;

/// How straight the last `length` steps of a series of pictures are: the distance between their ends, over that by way
/// of three points between them. `pixelsAt(n)` gives the picture n steps before the last.
template <typename PixelsAt>
double straightness(int length, PixelsAt pixelsAt) {
    const auto distance = [&](int first, int second) {
        const auto& a = pixelsAt(first);
        const auto& b = pixelsAt(second);
        decltype(a[0] - b[0]) squares = 0;
        for (std::size_t index = 0; index < a.size(); ++index) squares += (a[index] - b[index]) * (a[index] - b[index]);
        return std::sqrt(squares);
    };
    double way = 1e-9;
    for (int part = 0; part < 4; ++part) way += distance(part * length / 4, (part + 1) * length / 4);
    return distance(0, length) / way;
}

/// A time in which the whole picture may have been passing into another.
struct Dissolve {
    double from = 0;
    double until = 0;
    bool certain = false;  ///< No pan or change of light looks so much like one.
};

/// Watches the frames of one shot.
class DissolveDetector {
public:
    void add(const Signature& frame, double time);
    /// The one that is going on, or that ended a few frames ago.
    [[nodiscard]] const std::optional<Dissolve>& current() const { return current_; }

private:
    std::deque<std::pair<double, Signature>> samples_;  ///< The latest first.
    std::optional<Dissolve> current_;
    int samplesSince_ = 0;
    int longest_ = 0;  ///< The most samples that the current one can last, if it is certain.
};

}  // namespace rankface::tracking
