#pragma once

#include <algorithm>
#include <optional>
#include <thread>

#include "base/stopwatch.hpp"

namespace rankface::media {

/// Holds a file's frames back to their own times. A network or a virtual camera would take them as fast as they come.
class Pace {
public:
    /// The first frame's time is now. No wait is longer than a second.
    void waitFor(double time) {
        if (!start_) start_ = time - watch_.seconds();
        std::this_thread::sleep_for(std::chrono::duration<double>(std::min(time - *start_ - watch_.seconds(), 1.0)));
    }

private:
    Stopwatch watch_;
    std::optional<double> start_;
};

}  // namespace rankface::media
