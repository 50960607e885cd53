#pragma once

#include <condition_variable>
#include <mutex>

#include "detector/engine/engine.hpp"

namespace rankface {

/// Lets threads that search small photos on a GPU share its dispatches, which cost more than such a photo's pixels do.
/// While one job runs, the photos that come are collected, and the next job takes them all in one atlas. Nothing waits
/// for company. Any thread may use it, and the jobs of all must have equal methods.
class PhotoQueue {
public:
    /// Whether the job is one that can share.
    static bool takes(const Engine& engine, const Frame& frame, const Job& job);

    /// Gives the answers of `engine.run`, and throws what that throws. The work may be done by another caller's engine.
    Result run(Engine& engine, Frame& frame, const Job& job);

    /// The photos that are in no job yet.
    [[nodiscard]] int waiting() const;

private:
    struct Photo {
        Frame& frame;
        const Job& job;
        bool isDone = false;
        std::optional<Result> result{};  ///< Missing if the shared job failed.
    };

    static void runTogether(Engine& engine, const std::vector<Photo*>& photos);

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Photo*> waiting_;
    bool isRunning_ = false;
};

}  // namespace rankface
