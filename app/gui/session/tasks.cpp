#include "app/gui/session/tasks.hpp"

#include "pipeline/batch/console.hpp"

namespace rankface::gui {

Scheduler::Scheduler(Task wake, std::function<void(std::string)> onFailure)
    : wake_(std::move(wake)), onFailure_(std::move(onFailure)) {}

void Scheduler::runAndReport(const Task& task) {
    try {
        task();
    } catch (const Interrupted&) {
        // Someone has asked for that.
    } catch (const std::exception&) {
        post({.task = [this, problem = pipeline::currentProblem()] { onFailure_(problem); }});
    }
}

void Scheduler::post(Post post) {
    {
        const std::lock_guard lock(mutex_);
        if (post.topic != nullptr) std::erase_if(posts_, [&](const Post& other) { return other.topic == post.topic; });
        posts_.push_back(std::move(post));
    }
    wake_();
}

void Scheduler::runPosted() {
    std::deque<Post> posts;
    {
        const std::lock_guard lock(mutex_);
        posts.swap(posts_);
    }
    for (const Post& post : posts) {
        if (!post.dropped.stop_requested()) runAndReport(post.task);
    }
}

void Scheduler::start(Task task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    if (tasks_.size() > idleThreads_) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
        ++idleThreads_;
    }
    hasTasks_.notify_one();
}

void Scheduler::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (hasTasks_.wait(lock, stop, [&] { return !tasks_.empty(); })) {
        const Task task = std::move(tasks_.front());
        tasks_.pop_front();
        --idleThreads_;
        lock.unlock();
        task();
        lock.lock();
        ++idleThreads_;
    }
}

TaskQueue::~TaskQueue() {
    stop();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !isRunning_; });
}

void TaskQueue::run(Task task) {
    add({.task = std::move(task)});
}

void TaskQueue::run(Task task, Task then) {
    add({.task = std::move(task), .then = std::move(then)});
}

void TaskQueue::runNewest(Task task) {
    add({.task = std::move(task), .isReplaceable = true});
}

void TaskQueue::add(Entry entry) {
    const std::lock_guard lock(mutex_);
    if (entry.isReplaceable) std::erase_if(waiting_, [](const Entry& other) { return other.isReplaceable; });
    waiting_.push_back(std::move(entry));
    if (isRunning_) return;
    scheduler_.start([this] { runAll(); });
    isRunning_ = true;
}

void TaskQueue::runAll() {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
        Entry entry = std::move(waiting_.front());
        waiting_.pop_front();
        changed_.notify_all();
        lock.unlock();
        scheduler_.runAndReport(entry.task);
        entry.task = nullptr;  // What it has captured may be slow to destroy, so that is done without the lock.
        if (entry.then) post(std::move(entry.then));
        lock.lock();
    }
    isRunning_ = false;
    changed_.notify_all();
}

void TaskQueue::waitForRoom(std::size_t count) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_.size() < count; });
}

void TaskQueue::post(Task task) const {
    scheduler_.post({.task = std::move(task), .dropped = stopToken()});
}

}  // namespace rankface::gui
