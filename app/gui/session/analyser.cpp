#include "app/gui/session/analyser.hpp"

#include "base/text.hpp"
#include "detector/faces/geometry.hpp"
#include "hiding/painting.hpp"
#include "hiding/warnings.hpp"
#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"
#include "rankface/pose.hpp"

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

/// A picture with these pixels, at another's time.
PicturePtr standInFor(const Picture& original, const RgbaImage& pixels) {
    const std::shared_ptr<Picture> picture = makePicture(pixels);
    picture->time = original.time;
    return picture;
}

/// A recording shows the preprocessed picture if the window does. Masks are painted as `render` paints them.
PicturePtr toRecord(const AnalysedPicture& analysis) {
    const PlayedPicture& shown = analysis.shown;
    const bool preprocessed = !analysis.style.hides() && analysis.picture != shown.colour &&
                              analysis.picture->size() == shown.picture->size();
    return preprocessed ? standInFor(*shown.picture, *analysis.picture) : shown.picture;
}

/// Whether findings have the masks of this very frame. At another frame rate, its time would be that of another.
bool hasMasksOf(const Findings& findings, const PlayedPicture& shown) {
    const double analysedAt = findings.timing.value_or(Timing()).givenFrameRate;
    return findings.covers(shown.picture->time) && (!findings.timing || analysedAt == shown.info.givenFrameRate);
}

}  // namespace

Analyser::Analyser(DetectionSettings hiding, media::TlsOptions tls, std::function<void()> onChange)
    : hiding_(std::move(hiding)), tls_(std::move(tls)), onChange_(std::move(onChange)), thread_([this] { serve(); }) {}

void Analyser::submit(PlayedPicture shown) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !waiting_ || shown.info.isLive() || stopping_; });
    waiting_ = std::move(shown);
    changed_.notify_all();
}

void Analyser::configure(DetectionSettings settings, bool reload) {
    const std::lock_guard lock(mutex_);
    settingsRequest_ = std::move(settings);
    reloadRequest_ = reloadRequest_ || reload;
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

void Analyser::stop() {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    changed_.notify_all();
}

std::deque<std::shared_ptr<const AnalysedPicture>> Analyser::takeResults() {
    const std::lock_guard lock(mutex_);
    return std::exchange(results_, {});
}

Analyser::Status Analyser::takeStatus() {
    const std::lock_guard lock(mutex_);
    Status status = status_;
    status_.notice.clear();
    status_.endedSink.clear();
    return status;
}

void Analyser::report(std::string Status::*field, const std::string& message) {
    const std::lock_guard lock(mutex_);
    status_.*field = message;
}

void Analyser::countDropped(const PlayedPicture& last, const PlayedPicture& next) {
    if (next.source != last.source) {
        status_.dropped = 0;
    } else if (next.info.isLive() && next.run == last.run) {
        status_.dropped += next.picture->index - last.picture->index - 1;
    }
}

void Analyser::serve() {
    PlayedPicture current;
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return stopping_ || waiting_ || again_; });
        if (stopping_) break;
        const std::optional settings = std::exchange(settingsRequest_, std::nullopt);
        const bool reload = std::exchange(reloadRequest_, false);
        const Viewing viewing = viewing_;
        const bool fresh = waiting_.has_value();
        if (waiting_) {
            countDropped(current, *waiting_);
            current = std::move(*waiting_);
            waiting_.reset();
        }
        again_ = false;
        changed_.notify_all();
        lock.unlock();

        if (settings) rebuild(*settings, reload);
        const std::shared_ptr<const AnalysedPicture> result =
            current.picture ? analyse(current, viewing, fresh) : nullptr;
        for (const auto& [route, destination] :
             {std::pair(&recording_, viewing.recordTo), {&sending_, viewing.sendTo}}) {
            // A picture whose analysis failed is left out, and the recording goes on.
            if ((connect(*route, destination, current) || fresh) && route->sink && result)
                route->sink->add(current, toRecord(*result), result->masks, result->style);
        }
        if (const std::lock_guard guard(mutex_); result) {
            if (results_.size() == kMostResultsKept) results_.pop_front();
            results_.push_back(result);
            status_.sendingDelay = sending_.sink ? sending_.sink->delay() : 0;
            status_.secondsRecorded = recording_.sink ? recording_.sink->seconds() : 0;
        }
        onChange_();
        lock.lock();
    }
    lock.unlock();
    recording_.sink.reset();
    sending_.sink.reset();
    inspector_ = {};
    hider_.reset();
    search_.reset();
}

void Analyser::adopt(const DetectionSettings& settings, bool reload) {
    const Model model = reload || settings.file() != settings_.file() ? settings.loadModel() : model_;
    PipelineOptions options = settings.pipelineOptions();
    options.alwaysFallBack = true;
    options.detector.onWarning = [this](const std::string& message) { report(&Status::problem, message); };
    report(&Status::problem, "");
    auto search = std::make_unique<Search>(model, options);
    tracking::QuickTracking tracker(options.tracker);

    inspector_ = {};
    model_ = model;
    settings_ = settings;
    search_ = std::move(search);
    tracker_ = std::move(tracker);
    const Method& method = *search_->method();
    const script::Runner* script = search_->preprocessor().script();
    const std::lock_guard lock(mutex_);
    status_.inUse = settings;
    status_.classifier = settings.file().empty() ? "built in" : settings.file().filename().string();
    status_.defaultThreshold = defaultThreshold(model, settings.detector);
    status_.defaultSmallest = method.smallestFace;
    status_.verifies = method.verifier != nullptr;
    status_.kernels = Cascade(method.classifier).blockSizes();
    status_.uniforms = script != nullptr ? script->uniforms() : std::vector<script::Uniform>();
    status_.scriptOutputs = script != nullptr ? script->outputs() : std::vector<std::string>();
    status_.notice = join(model.cascade().warnings, "; ");
}

void Analyser::rebuild(const DetectionSettings& settings, bool reload) {
    bool refused = false;
    try {
        adopt(settings, reload);
    } catch (const std::exception&) {
        const std::string problem = pipeline::currentProblem();
        if (!search_) adopt({.detector = {.preset = settings.detector.preset}, .track = settings.track}, true);
        report(&Status::problem, problem);
        refused = true;
    }
    const std::lock_guard lock(mutex_);
    status_.refusals += refused ? 1 : 0;
    status_.configuring = settingsRequest_.has_value();
}

bool Analyser::connect(Route& route, const std::string& destination, const PlayedPicture& shown) {
    const bool sameDestination = route.destination == destination;
    if (!shown.picture || (sameDestination && route.source == shown.source)) return false;
    closingSink_ = true;
    route.sink.reset();
    closingSink_ = false;
    route = {destination, shown.source};
    if (destination.empty()) return false;
    // Another source has another size and other sound. A reader can tune in again, but a file must end.
    if (sameDestination && !media::Destination(destination).isLive()) {
        report(&Status::endedSink, destination);
        return false;
    }
    route.sink = std::make_unique<VideoSink>(destination, shown, tls_,
                                             [this, destination](const std::string& message, bool failed) {
                                                 report(failed ? &Status::problem : &Status::notice, message);
                                                 if (!closingSink_) report(&Status::endedSink, destination);
                                                 onChange_();
                                             });
    return true;
}

void Analyser::hide(AnalysedPicture& result, const Viewing& viewing) {
    const PlayedPicture& shown = result.shown;
    const Size size = shown.picture->size();
    const double time = shown.picture->time;
    if (shown.info.access != media::Access::file) {
        if (!hider_) {
            hider_.emplace(hiding_);
            report(&Status::notice, join(hiding::warningsAbout(hiding_, hiding_.loadModel()), "; "));
        }
        pipeline::MaskedPicture masked = hider_->see(shown, viewing.kept);
        result.faces = std::move(masked.faces);
        result.masks = std::move(masked.masks);
        result.liveRun = hider_->run();
    } else if (const std::optional<int> source = viewing.project ? viewing.project->sourceOf(shown.name) : std::nullopt;
               source && hasMasksOf(viewing.project->project.sources()[*source], shown)) {
        result.faces = viewing.project->project.facesAt(*source, time);
        result.masks = viewing.project->project.masksAt(*source, time);
    } else {
        result.covered = true;
        result.masks.areas = {toBox({0, 0, size.width, size.height})};
        result.style.kind = MaskKind::solid;
    }
    RgbaImage masked = *shown.colour;
    Canvas canvas = Canvas::of(masked.view());
    canvas.stretchX = 1.0 * size.width / masked.width();
    canvas.stretchY = 1.0 * size.height / masked.height();
    canvas.wrapsAround = shown.picture->wrapsAround();
    paintMasks(canvas, result.masks, result.style);
    result.picture = std::make_shared<const RgbaImage>(std::move(masked));
}

void Analyser::detect(AnalysedPicture& result, const Picture& picture, const Viewing& viewing) {
    if (!search_) return;
    search_->setScope(viewing.scope);
    search_->timed = viewing.inspecting;  // Timing makes a GPU finish each step before the next.
    if (script::Runner* script = search_->preprocessor().script())
        script->setUniforms(knownTo(*script, viewing.uniforms));
    const std::unique_ptr<PreparedFrame> frame = search_->prepare(picture);
    std::vector<Face> faces = !result.shown.info.still && settings_.tracks()
                                  ? search_->track(*frame, tracker_, picture.time)
                                  : search_->detect(*frame);
    if (!viewing.mask.hides()) result.masks.faces = result.faces = std::move(faces);
    result.steps = frame->measurements.times;
    result.preprocessMilliseconds = frame->measurements.preprocessMilliseconds;
    if (std::optional<RgbaImage> preprocessed =
            viewing.preprocessed && search_->preprocessor().active() ? search_->preprocessed(*frame) : std::nullopt)
        result.picture = std::make_shared<const RgbaImage>(std::move(*preprocessed));
    if (viewing.inspecting && viewing.inspection.open)
        result.insight = inspector_.inspect(*search_, *frame, settings_.detector, viewing.inspection);
    if (viewing.inspecting && viewing.question != Question()) {
        DetectionSettings asked = settings_;
        asked.detector.minSize = viewing.scope.minSize;
        asked.detector.maxSize = viewing.scope.maxSize;
        asked.detector.regions = viewing.scope.regions;
        if (const script::Runner* script = search_->preprocessor().script())
            asked.preprocess.uniforms = knownTo(*script, viewing.uniforms);
        result.answer = inspector_.answer(*search_, *frame, model_, asked, viewing.question);
    }
    if (viewing.inspecting && !viewing.mask.hides()) {
        for (const Face& face : result.faces) result.qualities.push_back(qualityOf(picture.grey(), face));
    }
    report(&Status::backend, search_->engine().description());
}

void Analyser::detectOrRefuse(AnalysedPicture& result, const Picture& picture, const Viewing& viewing) {
    try {
        detect(result, picture, viewing);
    } catch (const Error& error) {
        if (settings_.preprocess == PreprocessOptions()) throw;
        DetectionSettings earlier = settings_;
        earlier.preprocess = std::exchange(proven_, {});
        if (earlier.preprocess == settings_.preprocess) earlier.preprocess = {};
        adopt(earlier, false);
        detectOrRefuse(result, picture, viewing);
        const std::lock_guard lock(mutex_);
        status_.problem = error.what();
        ++status_.refusals;
    }
    proven_ = settings_.preprocess;
    const std::lock_guard lock(mutex_);
    status_.provenPreprocessing = proven_;
}

std::shared_ptr<AnalysedPicture> Analyser::analyse(const PlayedPicture& shown, const Viewing& viewing, bool fresh) try {
    if (search_ && (std::exchange(run_, shown.run) != shown.run || !fresh))
        tracker_ = tracking::QuickTracking(settings_.pipelineOptions().tracker);
    auto result = std::make_shared<AnalysedPicture>();
    result->shown = shown;
    result->style = viewing.mask;
    result->picture = shown.colour;
    PicturePtr seen = shown.picture;
    if (viewing.mask.hides()) {
        hide(*result, viewing);
        const bool looked = viewing.inspecting || viewing.corners || viewing.spectrum;
        seen = looked ? standInFor(*shown.picture, *result->picture) : nullptr;
    } else {
        hider_.reset();
    }
    if (viewing.inspecting || !viewing.mask.hides()) detectOrRefuse(*result, *seen, viewing);
    if (fresh)
        result->latencyMilliseconds =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - shown.arrived).count();
    if (viewing.inspecting) result->exposure = measureExposure(*shown.colour);
    if (viewing.spectrum) result->spectrum = spectrumOf(seen->grey());
    if (viewing.corners) {
        const float scale = static_cast<float>(shown.picture->size().width) / static_cast<float>(seen->size().width);
        for (const Vec2& corner : findCorners(seen->grey()))
            result->corners.push_back({corner.x * scale, corner.y * scale});
    }
    return result;
} catch (const std::exception&) {
    report(&Status::problem, pipeline::currentProblem());
    return nullptr;
}

}  // namespace rankface::gui
