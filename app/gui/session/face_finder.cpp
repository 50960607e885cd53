#include "app/gui/session/face_finder.hpp"

#include "base/text.hpp"
#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

/// A search on the GPU that has compiled its shaders. Each is compiled when it is first needed, so this follows a face
/// through two frames.
std::unique_ptr<Search> warmedUpSearch(const Model& model, PipelineOptions options, const DevicePolicy& devices) {
    options.detector.backend = BackendKind::gpu;
    auto search = std::make_unique<Search>(model, options, devices);
    if (!search->engine().device()) return search;
    try {
        const PicturePtr sample = pipeline::firstPicture(std::string(pipeline::kSamplePhoto));
        search->setScope({});
        tracking::QuickTracking tracker(options.tracker);
        for (const double time : {0.0, 0.03}) search->track(*search->prepare(*sample), tracker, time);
    } catch (const Error&) {
        // The preprocessing may be for another kind of picture. If it fails on the real ones too, that is told then.
    }
    return search;
}

/// The search that is to take over from the CPU, or null if there is no GPU worth trying.
std::unique_ptr<Search> searchForGpu(const Model& model, const PipelineOptions& options, const DevicePolicy& devices) {
    if (options.detector.backend == BackendKind::gpu) return warmedUpSearch(model, options, devices);
    const bool hasGraphicsCard = devices.open ? devices.open(BackendKind::automatic) != nullptr
                                              : openDevice(BackendKind::automatic, options.detector.gpu) != nullptr;
    if (!hasGraphicsCard) return nullptr;
    // The automatic back end tries the GPU in the middle of a search. It then finds its programs in the cache.
    warmedUpSearch(model, options, devices);
    return std::make_unique<Search>(model, options, devices);
}

}  // namespace

UniformValues knownAmong(const std::vector<script::Uniform>& uniforms, UniformValues values) {
    std::erase_if(values, [&](const auto& entry) {
        return std::ranges::none_of(uniforms, [&](const script::Uniform& uniform) {
            return uniform.name == entry.first && uniform.initial.size() == entry.second.size();
        });
    });
    return values;
}

DetectionSettings asSearched(const DetectorStatus& status, const Viewing& viewing) {
    DetectionSettings settings = status.inUse;
    settings.detector.minSize = viewing.scope.minSize;
    settings.detector.maxSize = viewing.scope.maxSize;
    settings.detector.regions = viewing.scope.regions;
    settings.preprocess.uniforms = knownAmong(status.uniforms, viewing.uniforms);
    return settings;
}

FaceFinder::FaceFinder(Scheduler& scheduler, Listener listener, DevicePolicy devices)
    : listener_(std::move(listener)), devices_(std::move(devices)), compiler_(scheduler) {}

void FaceFinder::publishStatus() const {
    compiler_.posting(listener_.onStatus)(status_);
}

void FaceFinder::noteBackend() {
    status_.backend = search_->engine().description();
    status_.isOnGpu = search_->engine().device() != nullptr;
}

void FaceFinder::publishProblem(std::string text) const {
    compiler_.posting(listener_.onProblem)(std::move(text));
}

PipelineOptions FaceFinder::optionsFor(const DetectionSettings& settings) const {
    PipelineOptions options = settings.pipelineOptions();
    options.alwaysFallBack = true;
    options.detector.onWarning = compiler_.posting(listener_.onProblem);
    return options;
}

void FaceFinder::use(std::unique_ptr<Search> search) {
    frame_.reset();
    search_ = std::move(search);
}

void FaceFinder::adopt(const DetectionSettings& settings, bool reloadsModel) {
    const bool readsModel = reloadsModel || settings.file() != status_.inUse.file();
    const Model model = readsModel ? settings.loadModel() : model_;
    PipelineOptions options = optionsFor(settings);
    if (options.detector.backend != BackendKind::reference) options.detector.backend = BackendKind::cpu;
    use(std::make_unique<Search>(model, options));
    model_ = model;
    memory_ = {};
    forgetTracks();
    inspector_.reset();
    compiled_.reset();
    hasTriedGpu_ = false;

    const Method& method = *search_->method();
    const script::Runner* script = search_->preprocessor().script();
    status_.inUse = settings;
    noteBackend();
    status_.isCompiling = false;
    status_.defaultThreshold = defaultThreshold(model, settings.detector);
    status_.defaultSmallest = method.smallestFace;
    status_.verifies = method.verifier != nullptr;
    status_.kernels = Cascade(method.classifier).blockSizes();
    status_.uniforms = script != nullptr ? script->uniforms() : std::vector<script::Uniform>();
    status_.scriptOutputs = script != nullptr ? script->outputs() : std::vector<std::string>();

    publishProblem("");
    if (const std::string warnings = join(model.warnings(), "; "); !warnings.empty())
        compiler_.posting(listener_.onMessage)(Message{Severity::warning, warnings});
    if (settings.detector.backend == BackendKind::gpu) startCompiling();
}

void FaceFinder::configure(const Request& request) {
    const DetectionSettings& settings = request.settings;
    try {
        adopt(settings, request.reloadsModel);
    } catch (const std::exception&) {
        const std::string problem = pipeline::currentProblem();
        if (!search_) adopt({.detector = {.preset = settings.detector.preset}, .track = settings.track}, true);
        publishProblem(problem);
        ++status_.refusals;
    }
    status_.answered = request.number;
    publishStatus();
}

void FaceFinder::startCompiling() {
    hasTriedGpu_ = true;
    status_.isCompiling = status_.inUse.detector.backend == BackendKind::gpu;
    const auto compile = [model = model_, options = optionsFor(status_.inUse), devices = devices_] {
        return searchForGpu(model, options, devices);
    };
    compiled_.emplace(compiler_, compile, listener_.onCompiled);
}

void FaceFinder::takeCompiled() {
    if (!compiled_ || !compiled_->isReady()) return;
    try {
        // The tracker goes on as it is, since the new search gives the same faces.
        if (std::unique_ptr<Search> search = compiled_->take()) use(std::move(search));
    } catch (const std::exception&) {
        publishProblem(pipeline::currentProblem() + "; going on with the CPU");
    }
    compiled_.reset();
    noteBackend();
    status_.isCompiling = false;
    publishStatus();
}

void FaceFinder::startSource(const PlayedPicture& first) {
    source_ = first.info;
    sourceNumber_ = first.source;
    memory_ = {};
}

void FaceFinder::forgetTracks() {
    tracker_ = tracking::QuickTracking(status_.inUse.pipelineOptions().tracker);
    memory_.trackerRestarted();
}

void FaceFinder::prepare(const PicturePtr& picture, const Viewing& viewing) {
    search_->setScope(viewing.scope);
    search_->timed = viewing.inspecting;  // Timing makes a GPU finish each step before the next.
    if (script::Runner* script = search_->preprocessor().script())
        script->setUniforms(knownAmong(script->uniforms(), viewing.uniforms));
    frame_.reset();  // This lets the preprocessing use its memory again.
    picture_ = picture;
    frame_ = search_->prepare(*picture_);
}

std::vector<Face> FaceFinder::search(const PicturePtr& picture, const Viewing& viewing) {
    prepare(picture, viewing);
    return tracks() ? search_->track(*frame_, tracker_, picture->time) : search_->detect(*frame_);
}

std::vector<Face> FaceFinder::searchOrRefusePreprocessing(const PicturePtr& picture, const Viewing& viewing) {
    // A photo is not worth waking a GPU for.
    const bool mayMoveToGpu = status_.inUse.detector.backend == BackendKind::automatic && !source_.still;
    if (mayMoveToGpu && !hasTriedGpu_) startCompiling();

    std::vector<Face> faces;
    try {
        faces = search(picture, viewing);
    } catch (const Error& error) {
        const PreprocessOptions failed = status_.inUse.preprocess;
        if (failed == PreprocessOptions()) throw;
        // Back to the last preprocessing that worked. If that fails too, the next round has none.
        DetectionSettings earlier = status_.inUse;
        earlier.preprocess = proven_ != failed ? proven_ : PreprocessOptions();
        proven_ = {};
        adopt(earlier, false);
        faces = searchOrRefusePreprocessing(picture, viewing);
        publishProblem(error.what());
        ++status_.refusals;
        publishStatus();
    }
    proven_ = status_.inUse.preprocess;
    if (status_.provenPreprocessing != proven_ || status_.backend != search_->engine().description()) {
        status_.provenPreprocessing = proven_;
        noteBackend();
        publishStatus();
    }
    return faces;
}

std::optional<pipeline::MaskedPicture> FaceFinder::lookUp(const PicturePtr& picture, const Viewing& viewing) const {
    // Inspect shows a search, so it must make one.
    if (!viewing.scan || viewing.inspecting) return std::nullopt;
    const Scan::Subject& subject = viewing.scan->subject();
    if (subject.source != sourceNumber_ || subject.revision != status_.revision()) return std::nullopt;
    const Scan::Reading survey = viewing.scan->read();
    const pipeline::Survey::Frame* frame = survey->frameAt(picture->time);
    if (frame == nullptr) return std::nullopt;
    pipeline::MaskedPicture masked = pipeline::withMasksOn(picture, frame->faces);
    masked.followsCut = std::ranges::binary_search(survey->cuts(), frame->place.time);
    return masked;
}

pipeline::MaskedPicture FaceFinder::find(const PicturePtr& picture, const Viewing& viewing) {
    if (std::pair searchedWith(viewing.scope, viewing.uniforms); searchedWith != rememberedFor_) {
        memory_ = {};
        rememberedFor_ = std::move(searchedWith);
    }
    if (std::optional<pipeline::MaskedPicture> scanned = lookUp(picture, viewing)) {
        if (search_->preprocessor().active()) prepare(picture, viewing);  // The window shows what that makes.
        forgetTracks();
        memory_.adopt(picture->time, scanned->faces);
        return std::move(*scanned);
    }

    const std::vector<Face> faces = searchOrRefusePreprocessing(picture, viewing);
    if (!tracks()) return pipeline::withMasksOn(picture, faces);
    pipeline::MaskedPicture masked = pipeline::withMasksOn(picture, memory_.facesAt(picture->time, faces));
    masked.followsCut = tracker_.isAtCut();
    if (!source_.seekable) memory_.forgetAllBut(picture->time);
    return masked;
}

void FaceFinder::searchMasked(const PicturePtr& picture, const Viewing& viewing) {
    searchOrRefusePreprocessing(picture, viewing);
}

PicturePtr FaceFinder::preprocessed() {
    if (!search_->preprocessor().active()) return nullptr;
    return search_->preprocessed(*frame_);
}

void FaceFinder::pin(const std::shared_ptr<const DetectionSettings>& settings) {
    pinned_ = {};
    pinned_.settings = settings;
    if (!settings) return;
    const auto make = [settings, options = optionsFor(*settings), devices = devices_,
                       isStill = source_.still]() mutable {
        const Model model = settings->loadModel();
        // It runs where the same settings would run without a comparison.
        BackendKind& backend = options.detector.backend;
        if (backend == BackendKind::gpu || (backend == BackendKind::automatic && !isStill)) {
            if (std::unique_ptr<Search> search = searchForGpu(model, options, devices)) {
                search->setScope(scopeOf(options.detector));
                return search;
            }
        }
        if (backend != BackendKind::reference) backend = BackendKind::cpu;
        return std::make_unique<Search>(model, options);
    };
    pinned_.pending.emplace(compiler_, make, listener_.onCompiled);
}

void FaceFinder::compare(const Viewing& viewing, SearchDetails& details) {
    if (viewing.pinned != pinned_.settings) pin(viewing.pinned);
    try {
        if (pinned_.pending && pinned_.pending->isReady()) {
            Pending<std::unique_ptr<Search>> ready = std::move(*pinned_.pending);
            pinned_.pending.reset();
            pinned_.search = ready.take();
        }
        details.awaitsPinned = pinned_.pending.has_value();
        if (!pinned_.search) return;
        const std::tuple with(search_.get(), status_.revision(), sourceNumber_, viewing.scope, viewing.uniforms);
        if (with != pinned_.comparedWith) {
            pinned_.comparedWith = with;
            pinned_.comparison = {};
            pinned_.lastCompared = nullptr;
        }
        if (pinned_.lastCompared != picture_) pinned_.comparison.add(*picture_, *pinned_.search, *search_);
        pinned_.lastCompared = picture_;
        details.comparison = pinned_.comparison;
    } catch (const Error& error) {
        pinned_.search.reset();
        publishProblem(fmt::format("the pinned settings do not work: {}", error.what()));
    }
}

SearchDetails FaceFinder::details(const Viewing& viewing) {
    SearchDetails details;
    details.steps = frame_->measurements.times;
    details.preprocessMilliseconds = frame_->measurements.preprocessMilliseconds;
    details.revision = status_.revision();
    if (!inspector_) inspector_.emplace(compiler_, listener_.onCompiled);
    summariseSearch(*search_, *frame_, inspector_->toned(*search_, *frame_), details.strip);
    if (viewing.inspection.open)
        details.insight = inspector_->inspect(*search_, *frame_, status_.inUse.detector, viewing.inspection);
    if (viewing.question != Question())
        details.answer = inspector_->answer(*search_, *frame_, model_, asSearched(status_, viewing), viewing.question);
    compare(viewing, details);
    return details;
}

}  // namespace rankface::gui
