#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace rankface {

/// What `BackendKind::automatic` goes by. It starts on the CPU, since merely opening a GPU can take seconds. Once a job
/// has proved to be long, some of its frames are searched on both, and the answer is remembered for the next job.
class BackendChoice {
public:
    struct Rules {
        double patience = 3000;          ///< The milliseconds of searching after which a job is long.
        int fewestFrames = 20;           ///< A few huge photos are no long job.
        int trialFrames = 5;             ///< Frames to compare, after a first in which the GPU compiles and allocates.
        std::filesystem::path folder{};  ///< Where the outcomes are remembered. Empty: nowhere.
    };

    /// With the answers in the user's cache.
    BackendChoice();
    explicit BackendChoice(Rules rules) : rules_(std::move(rules)) {}

    /// Counts a frame on the CPU. True once it is time to ask about the GPU.
    bool isDueAfter(double milliseconds);
    /// Names the driver and the kind of work. Returns whether the GPU won, if that has been found out before.
    std::optional<bool> recall(const std::string& question);
    /// Takes the times of one frame. Returns whether the GPU has won, once that is clear.
    std::optional<bool> compare(double cpuMilliseconds, double gpuMilliseconds);
    /// Counts a frame without any candidate, which proves nothing. After many, the CPU stays for this job.
    std::optional<bool> passOver();
    /// Remembers the answer, and returns it.
    bool decide(bool gpuWon);

private:
    Rules rules_;
    double searched_ = 0;
    int frames_ = 0;
    std::filesystem::path answer_;
    int compared_ = 0;
    int passedOver_ = 0;
    double cpuTotal_ = 0;
    double gpuTotal_ = 0;
};

}  // namespace rankface
