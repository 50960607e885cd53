#pragma once

#include <functional>
#include <limits>
#include <thread>

#include "base/channel.hpp"

namespace rankface {

/// A thread that does jobs in the order in which they come. A job must not throw. Those that are waiting are all done
/// before the worker is destroyed.
class Worker {
public:
    using Job = std::function<void()>;

    explicit Worker(std::size_t mostWaiting = std::numeric_limits<std::size_t>::max())
        : jobs_(mostWaiting), thread_([this] {
              while (const std::optional<Job> job = jobs_.pop()) (*job)();
          }) {}
    ~Worker() { jobs_.close(); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Waits for room.
    void add(Job job) { jobs_.push(std::move(job)); }
    /// Never waits: without room, the oldest job that is waiting is dropped.
    void addNewest(Job job) { jobs_.pushNewest(std::move(job)); }

private:
    Channel<Job> jobs_;
    std::jthread thread_;
};

}  // namespace rankface
