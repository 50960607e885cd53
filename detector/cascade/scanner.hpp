#pragma once

#include <string>
#include <vector>

#include "base/stopwatch.hpp"
#include "detector/cascade/scan_plan.hpp"
#include "detector/search/frame.hpp"

namespace rankface {

/// Milliseconds of wall-clock time for each step of a search.
struct StepTimes {
    double pyramid = 0;
    double sums = 0;
    double cascade = 0;
    double verifier = 0;
    double grouping = 0;

    StepTimes& operator+=(const StepTimes& other) {
        pyramid += other.pyramid;
        sums += other.sums;
        cascade += other.cascade;
        verifier += other.verifier;
        grouping += other.grouping;
        return *this;
    }
};

/// Adds its own lifetime to one member of `times`, unless that is null.
class ScopedTime {
public:
    ScopedTime(StepTimes* times, double StepTimes::*step) : total_(times != nullptr ? &(times->*step) : nullptr) {}
    ~ScopedTime() {
        if (total_ != nullptr) *total_ += watch_.milliseconds();
    }
    ScopedTime(const ScopedTime&) = delete;
    ScopedTime& operator=(const ScopedTime&) = delete;

private:
    double* total_;
    Stopwatch watch_;
};

/// Runs one cascade over frames. Every back end returns the same windows with the same scores.
/// It keeps its buffers between calls; use it from one thread at a time.
class CascadeScanner {
public:
    CascadeScanner() = default;
    virtual ~CascadeScanner() = default;
    CascadeScanner(const CascadeScanner&) = delete;
    CascadeScanner& operator=(const CascadeScanner&) = delete;

    /// Returns the windows that no stage rejects, sorted. It adds to `times` if that is given, which can slow a GPU.
    std::vector<Window> scan(Frame& frame, const ScanPlan& plan, StepTimes* times = nullptr) {
        if (plan.levels.empty()) return {};
        std::vector<Window> windows = findWindows(frame, plan, times);
        std::sort(windows.begin(), windows.end());
        return windows;
    }

private:
    virtual std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) = 0;
};

}  // namespace rankface
