#pragma once

#include "app/gui/session/tasks.hpp"
#include "detector/search/settings.hpp"
#include "tools/validation/report.hpp"

namespace rankface::gui {

/// Runs what `rankface validate` does in the pool, and gathers its report.
class ValidationRun {
public:
    enum class State { notStarted, running, passed, failed };

    struct Subject {
        DetectionSettings settings;
        PicturePtr picture;
        std::string name;  ///< Of the picture.
    };

    explicit ValidationRun(Scheduler& scheduler) : queue_(scheduler) {}

    /// These two do nothing while it is running.
    void start(Subject subject);
    /// Validates the last picture again, and saves the dump in this folder.
    void saveDump(const std::filesystem::path& folder);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const Subject& subject() const { return subject_; }
    /// It grows while the validation runs.
    [[nodiscard]] const validation::Report& report() const { return report_; }
    /// What has kept it from running or from saving, or empty.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// Empty unless the last run has saved a dump.
    [[nodiscard]] const std::filesystem::path& dumpFolder() const { return dumpFolder_; }

private:
    void run(const std::filesystem::path& dumpFolder);
    void validate(const Subject& subject, const std::filesystem::path& dumpFolder);

    State state_ = State::notStarted;
    Subject subject_;
    validation::Report report_;
    std::string problem_;
    std::filesystem::path dumpFolder_;
    TaskQueue queue_;
};

}  // namespace rankface::gui
