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

FaceFinder::FaceFinder(Scheduler& scheduler, Listener listener, DevicePolicy devices)
    : listener_(std::move(listener)), devices_(std::move(devices)), compiler_(scheduler) {}

void FaceFinder::publishStatus() const {
    compiler_.posting(listener_.onStatus)(status_);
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
    status_.backend = search_->engine().description();
    status_.isCompiling = false;
    status_.classifier = settings.file().empty() ? "built in" : settings.file().filename().string();
    status_.defaultThreshold = defaultThreshold(model, settings.detector);
    status_.defaultSmallest = method.smallestFace;
    status_.verifies = method.verifier != nullptr;
    status_.kernels = Cascade(method.classifier).blockSizes();
    status_.uniforms = script != nullptr ? script->uniforms() : std::vector<script::Uniform>();
    status_.scriptOutputs = script != nullptr ? script->outputs() : std::vector<std::string>();

    publishProblem("");
    if (const std::string warnings = join(model.cascade().warnings, "; "); !warnings.empty())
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
    status_.backend = search_->engine().description();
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
    if (const std::string backend = search_->engine().description();
        status_.provenPreprocessing != proven_ || status_.backend != backend) {
        status_.provenPreprocessing = proven_;
        status_.backend = backend;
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

std::optional<RgbaImage> FaceFinder::preprocessed() {
    if (!search_->preprocessor().active()) return std::nullopt;
    return search_->preprocessed(*frame_);
}

SearchDetails FaceFinder::details(const Viewing& viewing) {
    SearchDetails details;
    details.steps = frame_->measurements.times;
    details.preprocessMilliseconds = frame_->measurements.preprocessMilliseconds;
    if (!inspector_) inspector_.emplace(compiler_, listener_.onCompiled);
    if (viewing.inspection.open)
        details.insight = inspector_->inspect(*search_, *frame_, status_.inUse.detector, viewing.inspection);
    if (viewing.question == Question()) return details;

    DetectionSettings asked = status_.inUse;
    asked.detector.minSize = viewing.scope.minSize;
    asked.detector.maxSize = viewing.scope.maxSize;
    asked.detector.regions = viewing.scope.regions;
    if (const script::Runner* script = search_->preprocessor().script())
        asked.preprocess.uniforms = knownAmong(script->uniforms(), viewing.uniforms);
    details.answer = inspector_->answer(*search_, *frame_, model_, asked, viewing.question);
    return details;
}

}  // namespace rankface::gui
