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
/// One that is so many times slower in two frames is not given the others.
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
    if (compared_++ == 0) return std::nullopt;
    cpuTotal_ += cpuMilliseconds;
    gpuTotal_ += gpuMilliseconds;
    if (compared_ <= rules_.trialFrames && (compared_ == 2 || gpuTotal_ < kHopeless * cpuTotal_)) return std::nullopt;
    return decide(gpuTotal_ < kWinningShare * cpuTotal_);
}

std::optional<bool> BackendChoice::passOver() {
    return ++passedOver_ > rules_.fewestFrames ? std::optional(false) : std::nullopt;
}

bool BackendChoice::decide(bool gpuWon) {
    try {
        if (!answer_.empty()) createFolder(rules_.folder);
        if (!answer_.empty()) writeFile(answer_, gpuWon ? "gpu\n" : "cpu\n");
    } catch (const Error&) {
        // The next long job tries again.
    }
    return gpuWon;
}

}  // namespace rankface
