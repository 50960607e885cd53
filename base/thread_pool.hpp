#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace rankface {

/// Runs the iterations of a loop on a fixed set of threads, the caller among them. One loop at a time.
class ThreadPool {
public:
    /// `worker` is below `size()`, and no two tasks that run at once share it: use it to pick scratch memory.
    using Task = std::function<void(int index, int worker)>;

    /// 0 threads means one for each core that this process may use.
    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] int size() const { return static_cast<int>(helpers_.size()) + 1; }

    /// Starts the tasks in order of index and returns when all have ended. Rethrows the first exception.
    void forEach(int count, const Task& task);

private:
    void serve(int worker);
    void drain(const Task& task, int worker);

    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    const Task* task_ = nullptr;
    int count_ = 0;
    std::atomic<int> next_ = 0;
    int busyHelpers_ = 0;
    unsigned loop_ = 0;
    bool stopping_ = false;
    std::exception_ptr failure_;
    std::vector<std::jthread> helpers_;
};

}  // namespace rankface
