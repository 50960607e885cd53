#include "app/gui/session/validation_run.hpp"

#include "pipeline/batch/console.hpp"
#include "tools/validation/validation.hpp"

namespace rankface::gui {
namespace {

/// The reference would take minutes over a large photo, so one is made smaller.
std::optional<Size> sizeToValidate(Size picture) {
    constexpr double kLongestSide = 1280;
    const double scale = kLongestSide / std::max(picture.width, picture.height);
    if (scale >= 1) return std::nullopt;
    const auto scaled = [&](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
    return Size{scaled(picture.width), scaled(picture.height)};
}

}  // namespace

void ValidationRun::start(Subject subject) {
    if (state_ == State::running) return;
    subject_ = std::move(subject);
    run({});
}

void ValidationRun::saveDump(const std::filesystem::path& folder) {
    if (state_ != State::running && subject_.picture) run(folder);
}

void ValidationRun::run(const std::filesystem::path& dumpFolder) {
    state_ = State::running;
    report_ = {};
    problem_.clear();
    dumpFolder_.clear();
    queue_.run([this, subject = subject_, dumpFolder] { validate(subject, dumpFolder); });
}

void ValidationRun::validate(const Subject& subject, const std::filesystem::path& dumpFolder) {
    const DetectorOptions& chosen = subject.settings.detector;
    validation::Options options;
    options.loadModel = [&] { return subject.settings.loadModel(); };
    options.loadImage = [&] { return subject.picture; };
    options.imageName = subject.name;
    options.size = sizeToValidate(subject.picture->size());
    options.detector.preset = chosen.preset;
    options.detector.verify = chosen.verify;
    options.detector.gpu = chosen.gpu;
    options.dumpFolder = dumpFolder;
    options.onSection = [&](const validation::Section& section) {
        if (queue_.isStopped()) throw Interrupted();
        queue_.post([this, section] { report_.sections.push_back(section); });
    };
    try {
        const State outcome = validation::validate(options).passed() ? State::passed : State::failed;
        queue_.post([this, outcome, dumpFolder] {
            state_ = outcome;
            dumpFolder_ = dumpFolder;
        });
    } catch (const std::exception&) {
        queue_.post([this, problem = pipeline::currentProblem()] {
            state_ = State::failed;
            problem_ = problem;
        });
    }
}

}  // namespace rankface::gui
