#pragma once

#include "app/gui/session/tasks.hpp"
#include "detector/search/settings.hpp"

namespace rankface::gui {

/// Runs what `rankface validate` does in the pool, and gathers its report.
class ValidationRun {
public:
    enum class State { notStarted, running, passed, failed };

    explicit ValidationRun(Scheduler& scheduler) : queue_(scheduler) {}

    /// Does nothing while it is running.
    void start(const DetectionSettings& settings);

    [[nodiscard]] State state() const { return state_; }
    /// It grows while the validation runs.
    [[nodiscard]] const std::string& report() const { return report_; }

private:
    void validate(const DetectionSettings& settings);

    State state_ = State::notStarted;
    std::string report_;
    TaskQueue queue_;
};

}  // namespace rankface::gui
