#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

#include "rankface/image.hpp"

namespace rankface::pipeline {

/// Bounds the pixels of the photos that a batch works on at once, however many threads it has.
class PixelBudget {
public:
    static constexpr std::int64_t kPixels = 32'000'000;

    /// Waits until a photo of this size fits. The earliest input that is not done never waits, since the others may be
    /// waiting to print after it. So one photo may come on top of the budget.
    void take(int input, Size photo) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return input == earliest_ || total_ + photo.area() <= kPixels; });
        taken_[input] += photo.area();
        total_ += photo.area();
    }

    [[nodiscard]] std::int64_t takenBy(int input) {
        const std::lock_guard lock(mutex_);
        return taken_[input];
    }

    /// Call it for every input, whether or not it took anything.
    void finish(int input) {
        const std::lock_guard lock(mutex_);
        total_ -= taken_[input];
        taken_.erase(input);
        done_.insert(input);
        while (done_.erase(earliest_) > 0) ++earliest_;
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<int, std::int64_t> taken_;
    std::int64_t total_ = 0;
    std::set<int> done_;
    int earliest_ = 0;
};

}  // namespace rankface::pipeline
