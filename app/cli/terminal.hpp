#pragma once

#include "pipeline/batch/console.hpp"

namespace rankface::cli {

/// Standard output for results, and standard error for messages and a progress bar. Threads may share it.
class Terminal final : public pipeline::Console {
public:
    Terminal();
    ~Terminal() override { endProgress(); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// On a terminal, control characters other than line ends and tabs are spelt out. Flushes at once. Throws
    /// `OutputClosed`, or an error for a full disk.
    void print(std::string_view text);

    /// Draws the bar with the time left, unless standard error is redirected.
    void progress(double done, std::string_view what) override;
    void endProgress() override;
    [[nodiscard]] bool showsProgress() const { return errorsGoToTerminal_; }

private:
    void showMessage(const std::string& line) override;
    void showDetail(const std::string& line) override;
    void eraseBar();

    std::mutex mutex_;
    bool errorsGoToTerminal_;
    bool outputGoesToTerminal_;
    bool isBarShown_ = false;
    double doneAtStart_ = -1;  ///< Negative until there is any progress.
    Stopwatch sinceStart_;
    Stopwatch sinceDrawn_;
};

}  // namespace rankface::cli
