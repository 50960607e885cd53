#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "media/time_range.hpp"

namespace rankface::pipeline {

/// How many seconds are kept around the times at which someone is there.
struct VisitMargins {
    /// The frames wait in memory, and a source keeps its sound for only a little longer than this.
    static constexpr double kMostBefore = 5;

    double before = 1;
    double after = 2;

    bool operator==(const VisitMargins&) const = default;
};

/// Lets the frames of a video pass only during *visits*: while someone is there, with a margin before and after.
template <typename Frame>
class VisitGate {
public:
    struct Passed {
        Frame frame;
        bool startsVisit = false;
    };

    explicit VisitGate(VisitMargins margins) : margins_(margins) {}

    /// Takes the next frame. When someone comes, the frames of the margin before them pass too.
    std::vector<Passed> push(Frame frame, double time, bool isAnyoneThere) {
        if (isAnyoneThere) lastSeen_ = time;
        const bool wasOpen = isOpen_;
        isOpen_ = lastSeen_ && time - *lastSeen_ <= margins_.after + media::kSameInstant;
        waiting_.push_back({std::move(frame), time});
        while (time - waiting_.front().time > margins_.before + media::kSameInstant) waiting_.pop_front();

        std::vector<Passed> passed;
        if (!isOpen_) return passed;
        for (Waiting& waiting : waiting_)
            passed.push_back({.frame = std::move(waiting.frame), .startsVisit = !wasOpen && passed.empty()});
        waiting_.clear();
        return passed;
    }

    /// Whether a visit is going on.
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    /// The time of the earliest frame that may still pass. Nothing during a visit.
    [[nodiscard]] std::optional<double> earliestWaiting() const {
        return waiting_.empty() ? std::nullopt : std::optional(waiting_.front().time);
    }

private:
    struct Waiting {
        Frame frame;
        double time = 0;
    };

    VisitMargins margins_;
    std::deque<Waiting> waiting_;
    std::optional<double> lastSeen_;
    bool isOpen_ = false;
};

}  // namespace rankface::pipeline
