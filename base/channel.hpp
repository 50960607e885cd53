#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

namespace rankface {

/// A bounded queue between threads. The bound is what keeps memory flat when the producer is the faster side.
template <typename T>
class Channel {
public:
    explicit Channel(std::size_t capacity) : capacity_(capacity) {}

    /// Waits for room. Returns false, dropping the item, once the channel is closed.
    bool push(T item) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || items_.size() < capacity_; });
        return append(std::move(item));
    }

    /// Never waits: a full channel drops its oldest item. For live pictures, where only the newest matters.
    bool pushNewest(T item) {
        const std::lock_guard lock(mutex_);
        if (items_.size() >= capacity_) items_.pop_front();
        return append(std::move(item));
    }

    /// Waits for an item. Returns nothing once the channel is closed and empty.
    std::optional<T> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || !items_.empty(); });
        return takeFirst();
    }

    std::optional<T> tryPop() {
        const std::lock_guard lock(mutex_);
        return takeFirst();
    }

    /// The items that wait, in the order in which they would be popped.
    std::vector<T> peek() {
        const std::lock_guard lock(mutex_);
        return {items_.begin(), items_.end()};
    }

    void close() {
        const std::lock_guard lock(mutex_);
        closed_ = true;
        changed_.notify_all();
    }

private:
    bool append(T&& item) {
        if (closed_) return false;
        items_.push_back(std::move(item));
        changed_.notify_all();
        return true;
    }

    std::optional<T> takeFirst() {
        if (items_.empty()) return std::nullopt;
        std::optional<T> item(std::move(items_.front()));
        items_.pop_front();
        changed_.notify_all();
        return item;
    }

    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<T> items_;
    bool closed_ = false;
};

}  // namespace rankface
