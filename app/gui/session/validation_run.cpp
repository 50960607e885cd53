#include "app/gui/session/validation_run.hpp"

#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"
#include "tools/validation/validation.hpp"

namespace rankface::gui {

void ValidationRun::start(const DetectionSettings& settings) {
    if (state_ == State::running) return;
    state_ = State::running;
    report_.clear();
    queue_.run([this, settings] { validate(settings); });
}

void ValidationRun::validate(const DetectionSettings& settings) {
    const auto append = queue_.posting([this](const std::string& text) { report_ += text; });
    State outcome = State::failed;
    try {
        validation::Options options;
        options.loadModel = [&] { return settings.loadModel(); };
        options.imageName = pipeline::kSamplePhoto;
        options.loadImage = [&] { return GreyImage(pipeline::firstPicture(options.imageName)->grey()); };
        options.onSection = [&](const validation::Section& section) {
            if (queue_.isStopped()) throw Interrupted();
            append(section.text());
        };
        const validation::Report report = validation::validate(options);
        append(report.verdict());
        if (report.passed()) outcome = State::passed;
    } catch (const std::exception&) {
        append(pipeline::currentProblem());
    }
    queue_.post([this, outcome] { state_ = outcome; });
}

}  // namespace rankface::gui
