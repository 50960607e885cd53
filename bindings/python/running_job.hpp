#pragma once

#include <future>

#include "pipeline/options/input_options.hpp"

/// A run of `render` or `analyse` in Python's hands. It works on a thread of its own, since Python handles signals only
/// between calls.
class RunningJob {
public:
    enum class Kind { render, analyse };

    /// The options are named as the program's are, and a flag's value is empty. Throws `UsageError` for one that there
    /// is not, or a value that does not fit.
    RunningJob(Kind kind, std::vector<std::string> sources, const rankface::NamedOptions& options);
    ~RunningJob() { stop(); }
    RunningJob(const RunningJob&) = delete;
    RunningJob& operator=(const RunningJob&) = delete;

    /// Waits a little, and says whether the job has ended. Throws what it has thrown, unless it was stopped.
    bool wait();
    /// Does what Ctrl-C does to the program.
    void stop() const { *stop_ = true; }
    /// JSON with the `progress`, the `messages` since the last call, and at the end `failed` and the `tracks`.
    /// The text is valid until the next call.
    const char* takeNews();

private:
    struct Outcome {
        bool failed = false;
        std::optional<rankface::Project> project{};
    };

    std::mutex mutex_;
    std::vector<std::string> messages_;
    double progress_ = 0;
    rankface::pipeline::CallbackConsole console_;
    std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(false);
    Outcome outcome_;
    std::string news_;
    std::future<Outcome> work_;  ///< The last member, since its destructor waits for the thread.
};
