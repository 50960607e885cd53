#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "base/stopwatch.hpp"
#include "base/system.hpp"

namespace rankface::workflow {

/// Standard output for results, and standard error for messages and a progress bar. Safe to share between threads.
class Console {
public:
    /// Takes the messages and the progress in place of standard error, for a window. It is called on any thread.
    struct Listener {
        std::function<void(std::string)> onMessage;
        std::function<void(double)> onProgress;
    };

    Console();
    explicit Console(Listener listener) : listener_(std::move(listener)) {}
    ~Console() { endProgress(); }
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// On a terminal, control characters other than line ends and tabs are spelt out. Flushes at once. Throws
    /// `OutputClosed`, or an error for a full disk.
    void print(std::string_view text);
    /// A message is one line, whatever it quotes. `more` is a line that follows it, such as advice.
    void note(std::string_view message) { tell("", message); }
    void more(std::string_view line);
    /// Says nothing if this very message has been given before.
    void warnOnce(const std::string& message);
    void warn(std::string_view message) { tell("warning: ", message); }
    void error(std::string_view message) { tell("error: ", message); }

    /// Draws the bar with the time left, on a terminal only. `done` is from 0 to 1.
    void progress(double done, std::string_view what);
    void endProgress();

    [[nodiscard]] bool showsProgress() const { return onTerminal_; }

private:
    void tell(std::string_view kind, std::string_view message);
    void eraseBar();

    std::mutex mutex_;
    Listener listener_;
    std::set<std::string> warned_;
    bool onTerminal_ = false;
    bool printsToTerminal_ = false;
    bool barShown_ = false;
    double firstDone_ = -1;
    Stopwatch sinceStart_;
    Stopwatch sinceDrawn_;
};

/// Such as "0:07" or "1:02:03".
std::string clockTime(double seconds);
/// Such as "1:02.4".
std::string preciseTime(double seconds);

/// What to tell a user about the exception being handled.
std::string currentProblem();

}  // namespace rankface::workflow
