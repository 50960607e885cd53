#include "app/workflow/console.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "base/fail.hpp"
#include "base/secrets.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface::workflow {
namespace {

void writeToErrors(const std::string& text) {
    std::fputs(text.c_str(), stderr);
    std::fflush(stderr);  // It has a buffer on Windows.
}

}  // namespace

Console::Console() : onTerminal_(isTerminal(stderr)), printsToTerminal_(isTerminal(stdout)) {}

void Console::eraseBar() {
    if (std::exchange(barShown_, false)) writeToErrors("\r\x1b[K");
}

void Console::print(std::string_view text) {
    const std::lock_guard lock(mutex_);
    std::string shown;
    if (printsToTerminal_) {
        eraseBar();
        text = shown = printable(text, "\n\t");
    }
    if (text.empty() || (std::fwrite(text.data(), text.size(), 1, stdout) == 1 && std::fflush(stdout) == 0)) return;
    if (readerHasGone()) throw OutputClosed();
    throwIfInterrupted();
    fail("cannot write to standard output: {}", lastSystemError());
}

void Console::tell(std::string_view kind, std::string_view message) {
    // A URL that was given in the wrong place is quoted as it was typed.
    const std::string line = std::string(kind) + printable(messageWithoutSecrets(message));
    const std::lock_guard lock(mutex_);
    if (listener_.onMessage) return listener_.onMessage(line);
    eraseBar();
    writeToErrors(fmt::format("rankface: {}\n", line));
}

void Console::more(std::string_view line) {
    const std::lock_guard lock(mutex_);
    if (!listener_.onMessage) writeToErrors(printable(messageWithoutSecrets(line)) + "\n");
}

void Console::warnOnce(const std::string& message) {
    if (const std::lock_guard lock(mutex_); !warned_.insert(message).second) return;
    warn(message);
}

void Console::progress(double done, std::string_view what) {
    constexpr int kBarWidth = 24;
    const std::lock_guard lock(mutex_);
    if (firstDone_ < 0) {
        firstDone_ = done;  // Resumed work does not count towards the pace.
        sinceStart_.lap();
    }
    // A window is drawn whole for each change, which on a software renderer takes a core from the work.
    const double interval = listener_.onProgress ? 0.5 : 0.1;
    if (!(onTerminal_ || listener_.onProgress) || sinceDrawn_.seconds() < interval) return;
    sinceDrawn_.lap();
    if (listener_.onProgress) return listener_.onProgress(done);
    done = std::clamp(done, 0.0, 1.0);
    const std::string left =
        done > firstDone_ ? clockTime(sinceStart_.seconds() * (1 - done) / (done - firstDone_)) : "?";
    writeToErrors(fmt::format("\r[{:<{}}] {:3.0f}%  {} left  {}\x1b[K",
                              std::string(static_cast<std::size_t>(done * kBarWidth), '#'), kBarWidth, 100 * done, left,
                              what));
    barShown_ = true;
}

void Console::endProgress() {
    const std::lock_guard lock(mutex_);
    eraseBar();
    firstDone_ = -1;
}

std::string clockTime(double seconds) {
    const long long whole = std::llround(std::clamp(seconds, 0.0, 1e9));
    return whole >= 3600 ? fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
                         : fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string preciseTime(double seconds) {
    const auto tenths = static_cast<std::int64_t>(std::max(seconds, 0.0) * 10 + 1e-3);
    const std::int64_t whole = tenths / 10;
    return fmt::format("{}.{}", clockTime(static_cast<double>(whole)), tenths % 10);
}

std::string currentProblem() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    } catch (const std::exception& error) {
        return messageWithoutSecrets(error.what());
    }
}

}  // namespace rankface::workflow
