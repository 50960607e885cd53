#pragma once

#include "detector/cascade/scanner.hpp"
#include "gpu/read_back.hpp"
#include "gpu/timer.hpp"

namespace rankface::gl {

/// What one job in flight has on the GPU: the read-back of its results, and its times. The context must be current.
struct Recording {
    explicit Recording(const gpu::Device& device) : timer(device) {}

    void begin(bool timed) {
        readBack.begin();
        timer.start(timed);
    }
    /// Waits for the results, and throws as `ReadBack::finish` does. Returns the times.
    StepTimes finish() {
        readBack.finish();
        StepTimes times;
        for (const auto& [step, milliseconds] : timer.finish()) times.*step += milliseconds;
        return times;
    }

    gpu::ReadBack readBack;
    gpu::Timer<double StepTimes::*> timer;
};

}  // namespace rankface::gl
