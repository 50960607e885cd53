#pragma once

#include <shared_mutex>

#include "pipeline/batch/batch.hpp"
#include "pipeline/people/survey.hpp"

namespace rankface::gui {

/// One pass through a video file, which finds what `detect` would print. Any thread may read what it has found so far.
class Scan {
public:
    /// What a scan is of. Any change needs a new one.
    struct Subject {
        int source = 0;    ///< As in `PlayedPicture`.
        int revision = 0;  ///< As in `DetectorStatus`.
        Scope scope;
        UniformValues uniforms;

        bool operator==(const Subject&) const = default;
    };
    /// The scan waits while one of these lives.
    class Reading {
    public:
        explicit Reading(const Scan& scan) : lock_(scan.mutex_), survey_(scan.survey_) {}

        const pipeline::Survey& operator*() const { return survey_; }
        const pipeline::Survey* operator->() const { return &survey_; }

    private:
        std::shared_lock<std::shared_mutex> lock_;
        const pipeline::Survey& survey_;
    };

    /// The batch has the one file.
    Scan(Subject subject, pipeline::Batch batch) : subject_(std::move(subject)), batch_(std::move(batch)) {}

    /// Does the work. Returns why it has failed, or an empty text. Throws `Interrupted` if it has been stopped.
    std::string run(pipeline::Console& console);
    void setPaused(bool isPaused);
    /// Also ends any other work on a copy of its batch.
    void stop();

    [[nodiscard]] const Subject& subject() const { return subject_; }
    [[nodiscard]] const pipeline::Batch& batch() const { return batch_; }
    [[nodiscard]] const std::string& name() const { return batch_.inputs.front().name; }
    [[nodiscard]] Reading read() const { return Reading(*this); }

private:
    void take(const pipeline::MaskedPicture& masked);

    const Subject subject_;
    const pipeline::Batch batch_;
    mutable std::shared_mutex mutex_;
    pipeline::Survey survey_;
    std::atomic<bool> isPaused_ = false;
};

}  // namespace rankface::gui
