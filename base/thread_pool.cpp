#include "base/thread_pool.hpp"

#include <system_error>
#include <utility>

#include "base/system.hpp"

namespace rankface {

ThreadPool::ThreadPool(int threads) {
    if (threads <= 0) threads = usableCores();
    try {
        for (int worker = 1; worker < threads; ++worker) helpers_.emplace_back([this, worker] { serve(worker); });
    } catch (const std::system_error&) {
        // The system has no more threads to give. Those that started, and the caller, do all the work.
    }
}

ThreadPool::~ThreadPool() {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    started_.notify_all();
}

void ThreadPool::forEach(int count, const Task& task) {
    if (helpers_.empty() || count <= 1) {
        for (int index = 0; index < count; ++index) task(index, 0);
        return;
    }
    std::unique_lock lock(mutex_);
    task_ = &task;
    count_ = count;
    next_ = 0;
    ++loop_;
    lock.unlock();
    started_.notify_all();
    drain(task, 0);

    lock.lock();
    task_ = nullptr;  // A helper that wakes only now has nothing to join, and is not waited for.
    finished_.wait(lock, [&] { return busyHelpers_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve(int worker) {
    unsigned joined = 0;
    std::unique_lock lock(mutex_);
    while (true) {
        started_.wait(lock, [&] { return stopping_ || (task_ != nullptr && loop_ != joined); });
        if (stopping_) return;
        joined = loop_;
        const Task& task = *task_;
        ++busyHelpers_;
        lock.unlock();
        drain(task, worker);
        lock.lock();
        if (--busyHelpers_ == 0) finished_.notify_one();
    }
}

void ThreadPool::drain(const Task& task, int worker) {
    try {
        for (int index = next_++; index < count_; index = next_++) task(index, worker);
    } catch (...) {
        next_ = count_;
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
    }
}

}  // namespace rankface
