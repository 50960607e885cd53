#pragma once

#include <chrono>
#include <utility>

namespace rankface {

/// Wall-clock time since construction or the last lap.
class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    [[nodiscard]] double milliseconds() const { return seconds() * 1000; }

    /// Returns the milliseconds so far and starts again.
    double lap() {
        const auto previous = std::exchange(start_, Clock::now());
        return std::chrono::duration<double, std::milli>(start_ - previous).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace rankface
