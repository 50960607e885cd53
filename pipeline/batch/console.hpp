#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "base/stopwatch.hpp"
#include "base/system.hpp"

namespace rankface::pipeline {

/// Where a job tells its user how it is going: a terminal, a window or a Python caller. Threads may share it.
class Console {
public:
    Console() = default;
    virtual ~Console() = default;
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// A message is one line, whatever it quotes, and has none of a URL's secrets.
    void note(std::string_view message) { showMessage(lineOf("", message)); }
    void warn(std::string_view message) { showMessage(lineOf("warning: ", message)); }
    void error(std::string_view message) { showMessage(lineOf("error: ", message)); }
    /// Says nothing if this very message has been given before.
    void warnOnce(const std::string& message);
    /// A line that follows a message, such as advice. A console with little room may leave it out.
    void more(std::string_view line) { showDetail(lineOf("", line)); }

    /// `done` is from 0 to 1, and `what` is a few words to show beside it.
    virtual void progress(double done, std::string_view what) = 0;
    virtual void endProgress() {}

private:
    static std::string lineOf(std::string_view prefix, std::string_view message);
    virtual void showMessage(const std::string& line) = 0;
    virtual void showDetail(const std::string& /*line*/) {}

    std::mutex warnedMutex_;
    std::set<std::string> warned_;
};

/// Hands the messages and the progress to functions. They are called on any thread, but one at a time.
class CallbackConsole final : public Console {
public:
    struct Listener {
        std::function<void(std::string)> onMessage;
        std::function<void(double)> onProgress;
    };

    explicit CallbackConsole(Listener listener) : listener_(std::move(listener)) {}

    void progress(double done, std::string_view what) override;

private:
    void showMessage(const std::string& line) override;

    std::mutex mutex_;
    Listener listener_;
    Stopwatch sinceProgress_;
};

/// Such as "0:07" or "1:02:03".
std::string clockTime(double seconds);
/// Such as "1:02.4".
std::string preciseTime(double seconds);

/// What to tell a user about the exception being handled.
std::string currentProblem();

}  // namespace rankface::pipeline
