#include "app/cli/terminal.hpp"

#include <algorithm>
#include <utility>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace rankface::cli {
namespace {

void writeToErrors(const std::string& text) {
    std::fputs(text.c_str(), stderr);
    std::fflush(stderr);  // It has a buffer on Windows.
}

}  // namespace

Terminal::Terminal() : errorsGoToTerminal_(isTerminal(stderr)), outputGoesToTerminal_(isTerminal(stdout)) {}

void Terminal::eraseBar() {
    if (std::exchange(isBarShown_, false)) writeToErrors("\r\x1b[K");
}

void Terminal::print(std::string_view text) {
    const std::lock_guard lock(mutex_);
    std::string escaped;
    if (outputGoesToTerminal_) {
        eraseBar();
        escaped = printable(text, "\n\t");
        text = escaped;
    }
    if (text.empty()) return;
    if (std::fwrite(text.data(), text.size(), 1, stdout) == 1 && std::fflush(stdout) == 0) return;
    if (readerHasGone()) throw OutputClosed();
    throwIfInterrupted();
    fail("cannot write to standard output: {}", lastSystemError());
}

void Terminal::showMessage(const std::string& line) {
    const std::lock_guard lock(mutex_);
    eraseBar();
    writeToErrors(fmt::format("rankface: {}\n", line));
}

void Terminal::showDetail(const std::string& line) {
    const std::lock_guard lock(mutex_);
    writeToErrors(line + "\n");
}

void Terminal::progress(double done, std::string_view what) {
    constexpr int kBarWidth = 24;
    constexpr double kSecondsBetweenDraws = 0.1;
    const std::lock_guard lock(mutex_);
    if (doneAtStart_ < 0) {
        doneAtStart_ = done;  // Resumed work does not count towards the pace.
        sinceStart_.lap();
    }
    if (!errorsGoToTerminal_ || sinceDrawn_.seconds() < kSecondsBetweenDraws) return;
    sinceDrawn_.lap();
    done = std::clamp(done, 0.0, 1.0);
    std::string timeLeft = "?";
    if (done > doneAtStart_) timeLeft = pipeline::clockTime(sinceStart_.seconds() * (1 - done) / (done - doneAtStart_));
    const std::string bar(static_cast<std::size_t>(done * kBarWidth), '#');
    writeToErrors(fmt::format("\r[{:<{}}] {:3.0f}%  {} left  {}\x1b[K", bar, kBarWidth, 100 * done, timeLeft, what));
    isBarShown_ = true;
}

void Terminal::endProgress() {
    const std::lock_guard lock(mutex_);
    eraseBar();
    doneAtStart_ = -1;
}

}  // namespace rankface::cli
