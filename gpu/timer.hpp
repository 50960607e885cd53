#pragma once

#include <utility>
#include <vector>

#include "base/stopwatch.hpp"
#include "gpu/device.hpp"
#include "gpu/handle.hpp"

namespace rankface::gpu {

/// Times stretches of the GPU's work by its own clock, without making anything wait. The context must be current.
///
/// OpenGL ES has no such clock, and a software renderer has done its work by the time a call returns. For those, it is
/// the time that the calls take.
template <typename Label>
class Timer {
public:
    explicit Timer(const Device& device) : hasClock_(!device.isEs() && device.countsAsCard()) {}

    [[nodiscard]] bool hasClock() const { return hasClock_; }

    /// Forgets the last stretches. Unless `enabled`, nothing is measured until the next start.
    void start(bool enabled) {
        enabled_ = enabled;
        stretches_.clear();
        watch_.lap();
        if (enabled_ && hasClock_) stamp(0);
    }

    /// Gives this label to the commands that have been issued since the last call, or since the start.
    void charge(Label label) {
        if (!enabled_) return;
        stretches_.emplace_back(std::move(label), watch_.lap());
        if (hasClock_) stamp(stretches_.size());
    }

    /// The milliseconds of each stretch. Call it once the results have been read back, or it waits.
    const std::vector<std::pair<Label, double>>& finish() {
        for (std::size_t index = 0; hasClock_ && index < stretches_.size(); ++index)
            stretches_[index].second = static_cast<double>(nanoseconds(index + 1) - nanoseconds(index)) / 1e6;
        return stretches_;
    }

private:
    void stamp(std::size_t index) {
        if (index == queries_.size()) queries_.push_back(QueryHandle::generated(glGenQueries));
        glQueryCounter(queries_[index].name(), GL_TIMESTAMP);
    }

    [[nodiscard]] GLint64 nanoseconds(std::size_t index) const {
        GLint64 time = 0;
        glGetQueryObjecti64v(queries_[index].name(), GL_QUERY_RESULT, &time);
        return time;
    }

    bool hasClock_;
    bool enabled_ = false;
    std::vector<std::pair<Label, double>> stretches_;
    std::vector<QueryHandle> queries_;
    Stopwatch watch_;
};

}  // namespace rankface::gpu
