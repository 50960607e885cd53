#pragma once

#include <functional>
#include <limits>
#include <thread>

#include "base/channel.hpp"

namespace rankface {

/// A thread that does tasks in the order in which they come. A task must not throw. Those that are waiting are all done
/// before the worker is destroyed.
class Worker {
public:
    using Task = std::function<void()>;

    explicit Worker(std::size_t mostWaiting = std::numeric_limits<std::size_t>::max())
        : tasks_(mostWaiting), thread_([this] {
              while (const std::optional<Task> task = tasks_.pop()) (*task)();
          }) {}
    ~Worker() { tasks_.close(); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Waits for room.
    void add(Task task) { tasks_.push(std::move(task)); }
    /// Never waits: without room, the oldest task that is waiting is dropped.
    void addNewest(Task task) { tasks_.pushNewest(std::move(task)); }

private:
    Channel<Task> tasks_;
    std::jthread thread_;
};

}  // namespace rankface
