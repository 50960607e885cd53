#include "app/gui/session/analyser.hpp"

#include "app/workflow/console.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr std::size_t kMostResultsKept = 8;

/// Those of the values that this script has. The others are for a script that is gone, or not loaded yet.
UniformValues knownTo(const script::Runner& runner, UniformValues values) {
    std::erase_if(values, [&](const auto& entry) {
        return std::none_of(runner.uniforms().begin(), runner.uniforms().end(), [&](const script::Uniform& uniform) {
            return uniform.name == entry.first && uniform.initial.size() == entry.second.size();
        });
    });
    return values;
}

}  // namespace

Analyser::Analyser(std::function<void()> onChange) : onChange_(std::move(onChange)), thread_([this] { serve(); }) {}

void Analyser::submit(Shown shown) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !waiting_ || shown.info.live || stopping_; });
    waiting_ = std::move(shown);
    changed_.notify_all();
}

void Analyser::configure(workflow::DetectionSettings settings) {
    const std::lock_guard lock(mutex_);
    settingsRequest_ = std::move(settings);
    status_.configuring = again_ = true;
    changed_.notify_all();
}

void Analyser::view(const Viewing& viewing) {
    const std::lock_guard lock(mutex_);
    if (viewing == viewing_) return;
    viewing_ = viewing;
    again_ = true;
    changed_.notify_all();
}

void Analyser::record(std::filesystem::path file) {
    const std::lock_guard lock(mutex_);
    recordRequest_ = std::move(file);
    again_ = true;
    changed_.notify_all();
}

void Analyser::stop() {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    changed_.notify_all();
}

std::deque<std::shared_ptr<const Analysis>> Analyser::takeResults() {
    const std::lock_guard lock(mutex_);
    return std::exchange(results_, {});
}

Analyser::Status Analyser::takeStatus() {
    const std::lock_guard lock(mutex_);
    Status status = status_;
    status_.notice.clear();
    return status;
}

void Analyser::report(std::string Status::*field, const std::string& message) {
    const std::lock_guard lock(mutex_);
    status_.*field = message;
}

void Analyser::serve() {
    Shown current;
    std::unique_lock lock(mutex_);
    for (; changed_.wait(lock, [&] { return stopping_ || waiting_ || again_; }), !stopping_; lock.lock()) {
        const std::optional settings = std::exchange(settingsRequest_, std::nullopt);
        const std::optional recording = std::exchange(recordRequest_, std::nullopt);
        const Viewing viewing = viewing_;
        const bool fresh = waiting_.has_value();
        current = std::exchange(waiting_, std::nullopt).value_or(current);
        again_ = false;
        changed_.notify_all();
        lock.unlock();

        if (settings) rebuild(*settings);
        if (recording) switchRecording(*recording);
        try {
            if (pipeline_ && current.picture) analyse(current, viewing, fresh);
        } catch (const std::exception&) {
            report(&Status::problem, workflow::currentProblem());
            recorder_.reset();
        }
        onChange_();
    }
    lock.unlock();
    switchRecording({});
    inspector_ = {};
    pipeline_.reset();
}

void Analyser::adopt(const workflow::DetectionSettings& settings) {
    const Model model = settings.loadModel();
    PipelineOptions options = settings.pipelineOptions();
    options.alwaysFallBack = true;
    options.detector.onWarning = [this](const std::string& message) { report(&Status::problem, message); };
    report(&Status::problem, "");
    Pipeline pipeline(model, options);
    inspector_ = {};
    settings_ = settings;
    Pipeline::Parts& parts = pipeline_.emplace(std::move(pipeline)).parts();
    Search& search = *parts.search;
    const script::Runner* script = parts.preprocessor->script();
    const std::lock_guard lock(mutex_);
    status_ = {.backend = search.backend().description(),
               .classifier = settings.file().empty() ? "built in" : settings.file().filename().string(),
               .threshold = search.threshold(),
               .verifies = search.verifies(),
               .kernels = Cascade(search.cascade()).blockSizes(),
               .uniforms = script != nullptr ? script->uniforms() : std::vector<script::Uniform>(),
               .scriptOutputs = script != nullptr ? script->outputs() : std::vector<std::string>(),
               .configuring = true,
               .problem = status_.problem,
               .notice = join(model.cascade().warnings, "; ")};
}

void Analyser::rebuild(const workflow::DetectionSettings& settings) {
    try {
        adopt(settings);
    } catch (const std::exception&) {
        const std::string problem = workflow::currentProblem();
        if (!pipeline_) adopt({.detector = {.backend = BackendKind::cpu}});
        report(&Status::problem, problem);
    }
    const std::lock_guard lock(mutex_);
    status_.configuring = settingsRequest_.has_value();
}

void Analyser::switchRecording(const std::filesystem::path& file) {
    try {
        if (std::optional<Recorder> ended = std::exchange(recorder_, std::nullopt)) {
            ended->finish();
            report(&Status::notice, "Saved " + recording_.string());
        }
        recording_ = file;
        if (!file.empty()) recorder_.emplace(file);
    } catch (const std::exception&) {
        report(&Status::problem, workflow::currentProblem());
    }
}

void Analyser::analyse(const Shown& shown, const Viewing& viewing, bool fresh) {
    if (std::exchange(run_, shown.run) != shown.run || !fresh) pipeline_->restart();
    const auto result = std::make_shared<Analysis>();
    result->shown = shown;
    pipeline_->setScope(viewing.scope);
    Pipeline::Parts& parts = pipeline_->parts();
    if (script::Runner* script = parts.preprocessor->script()) script->setUniforms(knownTo(*script, viewing.uniforms));
    parts.times = &result->steps;
    result->faces = settings_.findFaces(*pipeline_, *shown.picture, !shown.info.still);
    parts.times = nullptr;
    result->preprocessMilliseconds = parts.preprocessMilliseconds;
    if (fresh)
        result->latencyMilliseconds =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - shown.arrived).count();

    if (viewing.preprocessed && parts.preprocessor->active()) result->preprocessed = pipeline_->preprocessed();
    result->exposure = measureExposure(*shown.colour);
    // Corners would draw a hidden face again.
    if (viewing.corners && !viewing.mask.hides()) result->corners = findCorners(shown.picture->grey());
    if (viewing.spectrum) result->spectrum = spectrumOf(parts.frame.octaves().at(0));
    if (viewing.inspection.open) result->insight = inspector_.inspect(parts, viewing.inspection);
    if (recorder_) {
        const bool sameSize = result->preprocessed && result->preprocessed->size() == shown.picture->size();
        recorder_->add(sameSize ? *result->preprocessed : *shown.colour, shown.picture->time, result->faces,
                       viewing.mask);
    }

    const std::lock_guard lock(mutex_);
    if (results_.size() == kMostResultsKept) results_.pop_front();
    results_.push_back(result);
}

}  // namespace rankface::gui
