#pragma once

#include <algorithm>
#include <array>

namespace rankface::gui {

/// Where in a video faces have been found, in a fixed amount of memory however long it is.
class Timeline {
public:
    enum class Mark : char { unseen, empty, faces };
    static constexpr int kSlots = 1024;

    /// `duration` is only a hint: a later frame stretches the timeline.
    explicit Timeline(double duration = 0) : duration_(duration > 0 ? duration : 1) {}

    /// Marks the time for which one frame shows.
    void note(double time, double frameSeconds, bool hasFaces) {
        if (time > duration_) stretchTo(1.25 * time);
        const int first = slotAt(time);
        const int end = std::max(slotAt(time + frameSeconds), first + 1);
        std::fill(marks_.begin() + first, marks_.begin() + end, hasFaces ? Mark::faces : Mark::empty);
    }

    [[nodiscard]] double duration() const { return duration_; }
    [[nodiscard]] const std::array<Mark, kSlots>& marks() const { return marks_; }

private:
    [[nodiscard]] int slotAt(double time) const {
        return static_cast<int>(std::clamp(time / duration_ * kSlots, 0.0, kSlots - 1.0));
    }

    void stretchTo(double duration) {
        std::array<Mark, kSlots> stretched{};
        for (int slot = 0; slot < kSlots; ++slot) {
            Mark& mark = stretched[static_cast<int>(slot * duration_ / duration)];
            mark = std::max(mark, marks_[slot]);
        }
        marks_ = stretched;
        duration_ = duration;
    }

    double duration_;
    std::array<Mark, kSlots> marks_{};
};

}  // namespace rankface::gui
