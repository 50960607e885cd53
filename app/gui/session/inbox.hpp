#pragma once

#include "base/worker.hpp"

namespace rankface::gui {

/// Lets other threads have things done on the interface's thread, which then needs no locks.
class Inbox {
public:
    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    void post(Worker::Task task) {
        tasks_.push(std::move(task));
        wake_();
    }

    /// Does what has been posted.
    void drain() {
        while (const std::optional<Worker::Task> task = tasks_.tryPop()) (*task)();
    }

private:
    std::function<void()> wake_;
    Channel<Worker::Task> tasks_{std::numeric_limits<std::size_t>::max()};
};

}  // namespace rankface::gui
