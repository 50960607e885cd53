#pragma once

#include "detector/cascade/scanner.hpp"
#include "gpu/device.hpp"
#include "gpu/handle.hpp"

namespace rankface::gl {

/// Times the steps of a frame by the GPU's own clock, without making anything wait.
///
/// OpenGL ES has no such clock, and a software renderer has done its work by the time a call returns. For those, it is
/// the time that the calls take, and waiting for the result counts towards the last step.
class GpuTimer {
public:
    explicit GpuTimer(const gpu::Device& device)
        : hasClock_(!device.isEs() && (!device.isSoftware() || device.options().trustsClock)) {}

    /// Without `times`, nothing is measured until the next start.
    void start(StepTimes* times) {
        times_ = times;
        steps_.clear();
        watch_.lap();
        if (times_ != nullptr && hasClock_) stamp(0);
    }

    /// What has been asked of the GPU since the last call belongs to this step.
    void charge(double StepTimes::*step) {
        if (times_ == nullptr) return;
        steps_.push_back(step);
        if (hasClock_) return stamp(steps_.size());
        times_->*step += watch_.lap();
    }

    /// Call it once the results have been read back, when the GPU has passed every stamp.
    void finish() {
        if (steps_.empty()) return;
        if (!hasClock_) return charge(steps_.back());
        for (std::size_t index = 0; index < steps_.size(); ++index)
            times_->*steps_[index] += static_cast<double>(nanoseconds(index + 1) - nanoseconds(index)) / 1e6;
    }

private:
    void stamp(std::size_t index) {
        if (index == queries_.size()) queries_.push_back(gpu::QueryHandle::generated(glGenQueries));
        glQueryCounter(queries_[index].name(), GL_TIMESTAMP);
    }

    [[nodiscard]] GLint64 nanoseconds(std::size_t index) const {
        GLint64 time = 0;
        glGetQueryObjecti64v(queries_[index].name(), GL_QUERY_RESULT, &time);
        return time;
    }

    bool hasClock_;
    StepTimes* times_ = nullptr;
    std::vector<double StepTimes::*> steps_;
    std::vector<gpu::QueryHandle> queries_;
    Stopwatch watch_;
};

}  // namespace rankface::gl
