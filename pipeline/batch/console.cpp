#include "pipeline/batch/console.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "base/fail.hpp"
#include "base/secrets.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface::pipeline {

std::string Console::lineOf(std::string_view prefix, std::string_view message) {
    // A message may quote a URL as it was typed, if that was given in the place of a file.
    return std::string(prefix) + printable(messageWithoutSecrets(message));
}

void Console::warnOnce(const std::string& message) {
    std::unique_lock lock(warnedMutex_);
    const bool isNew = warned_.insert(message).second;
    lock.unlock();
    if (isNew) warn(message);
}

void CallbackConsole::showMessage(const std::string& line) {
    const std::lock_guard lock(mutex_);
    listener_.onMessage(line);
}

void CallbackConsole::progress(double done, std::string_view /*what*/) {
    // A listener may redraw a whole window for each call, which on a software renderer would take a core from the work.
    constexpr double kSecondsBetweenCalls = 0.5;
    const std::lock_guard lock(mutex_);
    if (sinceProgress_.seconds() < kSecondsBetweenCalls) return;
    sinceProgress_.lap();
    listener_.onProgress(done);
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

}  // namespace rankface::pipeline
