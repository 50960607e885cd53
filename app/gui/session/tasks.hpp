#pragma once

// The window's threads. There is the interface's thread, and a pool. Work goes to the pool through a `TaskQueue`, and
// its results come back through one queue of posts. So each piece of state belongs to one thread or one task queue, and
// needs no lock.

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace rankface::gui {

using Task = std::function<void()>;

/// Owns the pool, and the queue to the interface's thread. It must outlive its task queues.
class Scheduler {
public:
    /// `wake` is called on any thread when something has been posted. `onFailure` is told, on the interface's thread,
    /// what a task has thrown. `Interrupted` is no failure.
    Scheduler(Task wake, std::function<void(std::string)> onFailure);

    /// Call it on the interface's thread.
    void runPosted();

private:
    friend class TaskQueue;

    struct Post {
        Task task;
        std::stop_token dropped{};
        const void* topic = nullptr;  ///< If set, a later post with the same topic replaces this one.
    };

    void post(Post post);
    /// A task may block for minutes. So this never waits for a thread, but adds one if all are busy.
    void start(Task task);
    void work(const std::stop_token& stop);
    void runAndReport(const Task& task);

    Task wake_;
    std::function<void(std::string)> onFailure_;
    std::mutex mutex_;
    std::condition_variable_any hasTasks_;
    std::deque<Post> posts_;
    std::deque<Task> tasks_;
    std::size_t idleThreads_ = 0;
    std::vector<std::jthread> threads_;
};

/// Runs tasks in the pool, one at a time and in order. Any thread may call it.
///
/// Make it the last member of its owner. Its destructor then waits for the tasks while all that they use is still
/// there.
class TaskQueue {
public:
    enum class Keep {
        all,
        newest,  ///< A call replaces one that is still waiting, so that pictures do not pile up while nothing is drawn.
    };

    explicit TaskQueue(Scheduler& scheduler) : scheduler_(scheduler) {}
    ~TaskQueue();
    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;

    void run(Task task);
    /// `then` is posted when the task has ended, even by throwing.
    void run(Task task, Task then);
    /// For work that a later call makes needless. It takes the place of such a task that has not started yet.
    void runNewest(Task task);
    /// Waits until fewer than `count` tasks have yet to start.
    void waitForRoom(std::size_t count);

    /// Has a task run on the interface's thread, unless this queue has been stopped by then.
    void post(Task task) const;
    /// A function that posts a call of `receiver`. It may outlive this queue, and then does nothing.
    template <typename Receiver>
    [[nodiscard]] auto posting(Receiver receiver, Keep keep = Keep::all) const {
        return [&scheduler = scheduler_, stop = stopToken(), keep,
                shared = std::make_shared<Receiver>(std::move(receiver))](auto... arguments) {
            scheduler.post({.task = [shared, arguments...] { (*shared)(arguments...); },
                            .dropped = stop,
                            .topic = keep == Keep::newest ? shared.get() : nullptr});
        };
    }

    /// Drops all posts from now on. Tasks still run, so that files get saved; those that take long watch `stopToken`.
    void stop() { stop_.request_stop(); }
    [[nodiscard]] std::stop_token stopToken() const { return stop_.get_token(); }
    [[nodiscard]] bool isStopped() const { return stop_.stop_requested(); }

private:
    struct Entry {
        Task task;
        Task then{};
        bool isReplaceable = false;
    };

    void add(Entry entry);
    void runAll();

    Scheduler& scheduler_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Entry> waiting_;
    bool isRunning_ = false;
};

/// A value that a task is making, for an owner that must not wait for it and looks now and then. Destroying it
/// abandons the task, unless that has started.
template <typename Value>
class Pending {
public:
    /// `then` is as for `TaskQueue::run`.
    Pending(TaskQueue& queue, std::function<Value()> make, Task then)
        : task_(std::make_shared<std::packaged_task<Value()>>(std::move(make))), value_(task_->get_future()) {
        const auto makeIfWanted = [wanted = std::weak_ptr(task_)] {
            if (const auto task = wanted.lock()) (*task)();
        };
        queue.run(makeIfWanted, std::move(then));
    }

    [[nodiscard]] bool isReady() const { return value_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Call it once. It throws what the task threw.
    Value take() { return value_.get(); }

private:
    std::shared_ptr<std::packaged_task<Value()>> task_;
    std::future<Value> value_;
};

/// Passes a request to stop on to the flag that sources and batches watch, for as long as it lives.
class StopFlag {
public:
    explicit StopFlag(const std::stop_token& stop) : link_(stop, [flag = flag_] { *flag = true; }) {}

    [[nodiscard]] const std::shared_ptr<std::atomic<bool>>& flag() const { return flag_; }

private:
    std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
    std::stop_callback<Task> link_;
};

}  // namespace rankface::gui
