#pragma once

#include "base/worker.hpp"

namespace rankface::gui {

/// Lets other threads have things done on the interface's thread, which then needs no locks.
class Inbox {
public:
    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    void post(Worker::Job job) {
        jobs_.push(std::move(job));
        wake_();
    }

    /// Does what has been posted.
    void drain() {
        while (const std::optional<Worker::Job> job = jobs_.tryPop()) (*job)();
    }

private:
    std::function<void()> wake_;
    Channel<Worker::Job> jobs_{std::numeric_limits<std::size_t>::max()};
};

}  // namespace rankface::gui
