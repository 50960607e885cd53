#include "detector/engine/backend_choice.hpp"

#include <fmt/core.h>

#include "base/arithmetic.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "rankface/version.hpp"

namespace rankface {
namespace {

/// The GPU must be clearly the quicker, or noise could choose it.
constexpr double kWinningShare = 0.85;
/// A trial ends early if the GPU has taken so many times as long as the CPU, over two frames or more.
constexpr double kHopeless = 4;

}  // namespace

BackendChoice::BackendChoice() : rules_{.folder = cacheFolder().empty() ? "" : cacheFolder() / "backends"} {}

bool BackendChoice::isDueAfter(double milliseconds) {
    searched_ += milliseconds;
    return ++frames_ >= rules_.fewestFrames && searched_ >= rules_.patience;
}

std::optional<bool> BackendChoice::recall(const std::string& question) {
    if (rules_.folder.empty()) return std::nullopt;
    answer_ = rules_.folder / fmt::format("{:016x}", stableHash(question, stableHash(kVersion)));
    try {
        return readFileStart(answer_, 3) == "gpu";
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<bool> BackendChoice::compare(double cpuMilliseconds, double gpuMilliseconds) {
    const bool isWarmUp = compared_ == 0;
    ++compared_;
    if (isWarmUp) return std::nullopt;
    cpuTotal_ += cpuMilliseconds;
    gpuTotal_ += gpuMilliseconds;
    const int timedFrames = compared_ - 1;
    const bool isHopeless = timedFrames >= 2 && gpuTotal_ >= kHopeless * cpuTotal_;
    if (timedFrames < rules_.trialFrames && !isHopeless) return std::nullopt;
    return decide(gpuTotal_ < kWinningShare * cpuTotal_);
}

std::optional<bool> BackendChoice::passOver() {
    return ++passedOver_ > rules_.fewestFrames ? std::optional(false) : std::nullopt;
}

bool BackendChoice::decide(bool gpuWon) {
    if (answer_.empty()) return gpuWon;
    try {
        createFolder(rules_.folder);
        writeFile(answer_, gpuWon ? "gpu\n" : "cpu\n");
    } catch (const Error&) {
        // The next long job tries again.
    }
    return gpuWon;
}

}  // namespace rankface
