#include "detector/search/search.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/panorama.hpp"
#include "detector/tracking/quick_tracking.hpp"

namespace rankface {

Search::Search(const Model& model, const PipelineOptions& options, DevicePolicy policy)
    : options_(options),
      method_(Method::of(model, options.detector)),
      scope_(scopeOf(options.detector)),
      engine_(options, std::move(policy)) {
    // A broken script is reported now, and not at the first picture.
    engine_.withFallback([&] { currentPreprocessor(); });
}

Preprocessor& Search::currentPreprocessor() {
    if (preprocessor_ && preprocessorDevice_ == engine_.device()) return *preprocessor_;
    auto stages = std::make_unique<Preprocessor>(options_.preprocess, engine_.device());
    stages->requirePicture();
    preprocessor_ = std::move(stages);
    preprocessorDevice_ = engine_.device();
    return *preprocessor_;
}

std::unique_ptr<PreparedFrame> Search::prepare(const Picture& picture) {
    std::unique_ptr<PreparedFrame> frame;
    engine_.withFallback(
        [&] { frame = std::make_unique<PreparedFrame>(picture, scope_, currentPreprocessor(), engine_.device()); });
    return frame;
}

void Search::withFallback(PreparedFrame& frame, const std::function<void()>& work) {
    engine_.withFallback([&] {
        const bool hasLostItsGpu = frame.device() && frame.device() != engine_.device();
        if (hasLostItsGpu) frame.preprocess(currentPreprocessor(), engine_.device());
        work();
    });
}

Ticket Search::submitJob(PreparedFrame& frame, Job job) {
    job.timed = timed;
    return engine_.submit(frame.frame(), std::move(job));
}

Result Search::collectJob(PreparedFrame& frame, Ticket ticket) {
    Result result = engine_.collect(ticket);
    frame.measurements.times += result.times;
    if (frame.measurements.counts.empty()) frame.measurements.counts = result.counts;
    return result;
}

Search::Answers Search::run(PreparedFrame& frame, const Job& job) {
    const auto answersTo = [this, &frame](Job which) {
        return collectJob(frame, submitJob(frame, std::move(which))).answers;
    };
    return [answersTo, &job, answers = answersTo(job)](int query) {
        return (answers[query] ? answers[query] : answersTo(job.only(query)).front()).value();
    };
}

Job Search::wholeFrameJob(const PreparedFrame& frame) const {
    Job job = emptyJob(frame);
    job.addWholeFrame(options_.detector.angles);
    return job;
}

Ticket Search::submit(PreparedFrame& frame) {
    Ticket ticket{};
    withFallback(frame, [&] { ticket = submitJob(frame, wholeFrameJob(frame)); });
    return ticket;
}

std::vector<Face> Search::collect(PreparedFrame& frame, Ticket ticket) {
    std::vector<Face> faces;
    bool isInFlight = true;
    withFallback(frame, [&] {
        if (!isInFlight) ticket = submitJob(frame, wholeFrameJob(frame));
        isInFlight = false;  // Even if collecting fails.
        faces = collectJob(frame, ticket).answers.front().value_or(std::vector<Face>());
    });
    faces = joinedAtSeam(frame, {method_, options_.detector.angles}, frame.inPicture(std::move(faces)));
    for (int index = 0; index < countOf(faces); ++index) faces[index].id = index + 1;
    return faces;
}

int Search::lookAhead() const {
    constexpr int kOnACard = 2;
    // A software renderer does its work when it is asked to, so nothing would overlap.
    return engine_.device() && engine_.device()->countsAsCard() ? kOnACard : 0;
}

std::vector<Face> Search::findInFrame(PreparedFrame& frame, const Request& request) {
    constexpr double kFoundIou = 0.3;
    constexpr double kDuplicateIou = 0.45;
    const auto isAmong = [](const std::vector<Face>& faces, const Face& face, double leastIou) {
        return std::ranges::any_of(faces, [&](const Face& other) { return iou(other, face) > leastIou; });
    };
    std::vector<Face> faces;
    const bool searchesRegions = !request.angles.empty() && !(request.regions && request.regions->empty());
    if (!searchesRegions && request.known.empty()) return faces;
    withFallback(frame, [&] {
        Job job = frame.emptyJob(request.method);
        job.threshold = request.threshold.value_or(job.threshold);
        const int query = request.regions ? job.addRegions(*request.regions, request.angles, request.widestFace)
                                          : job.addWholeFrame(request.angles);
        std::vector<NearSearch> near;
        near.reserve(request.known.size());
        for (const Face& known : request.known) near.push_back(job.addNear(known, options_.detector.angles));

        const Answers facesOf = run(frame, job);
        faces = facesOf(query);
        std::vector<Face> nearby;
        for (const NearSearch& known : near) {
            if (isAmong(faces, known.known, kFoundIou)) continue;
            if (const std::optional<Face> face = known.find(facesOf)) nearby.push_back(*face);
        }
        // Two of these searches may end at the same face, which must not be listed twice.
        std::ranges::stable_sort(nearby, std::greater(), &Face::score);
        for (const Face& face : nearby) {
            if (!isAmong(faces, face, kDuplicateIou)) faces.push_back(face);
        }
    });
    return faces;
}

std::vector<Face> Search::find(PreparedFrame& frame, const Request& request) {
    Request inFrame = request;
    for (Face& face : inFrame.known) face = frame.inFrame(face);
    if (frame.size() != frame.picture().size()) inFrame.regions.reset();
    return joinedAtSeam(frame, request, frame.inPicture(findInFrame(frame, inFrame)));
}

std::vector<Face> Search::searchSeam(const PreparedFrame& frame, const MethodPtr& method,
                                     const std::vector<double>& angles) {
    return facesOnSeam(frame.picture(), [&](const Picture& strip) { return find(*prepare(strip), {method, angles}); });
}

std::vector<Face> Search::joinedAtSeam(const PreparedFrame& frame, const Request& request, std::vector<Face> faces) {
    if (!frame.hasSeam() || request.method->raw) return faces;
    const int width = frame.picture().size().width;
    faces = withSeamFaces(std::move(faces), searchSeam(frame, request.method, request.angles), width);
    for (Face& face : faces) wrapIntoPicture(face, width);
    return faces;
}

std::vector<Face> Search::track(PreparedFrame& frame, tracking::QuickTracking& tracker, double time) {
    const Picture& picture = frame.picture();
    if (frame.size().area() == 0) return {};
    // The picture as it came spares reading a frame back from the GPU, but serves only if its faces are where the
    // frame's are.
    const bool liesAsTheFrame = picture.sensor() == nullptr && options_.preprocess.script.empty() &&
                                picture.greyToSearch().size() == frame.size();
    GreyImage copy;
    if (!liesAsTheFrame) withFallback(frame, [&] { copy.assign(frame.frame().octaves().at(0)); });
    const auto wanted = tracker.look(liesAsTheFrame ? picture.greyToSearch() : copy, time, *method_);

    std::vector<Face> faces = findInFrame(frame, {.method = method_,
                                                  .angles = options_.detector.angles,
                                                  .known = wanted.known,
                                                  .regions = wanted.regions,
                                                  .widestFace = wanted.widestFace,
                                                  .threshold = wanted.threshold});
    if (frame.hasSeam()) {
        std::vector<Face> onSeam = searchSeam(frame, method_, options_.detector.angles);
        for (Face& face : onSeam) face = frame.inFrame(face);
        faces = withSeamFaces(std::move(faces), onSeam, frame.size().width);
    }
    faces = tracker.update(std::move(faces));
    faces = frame.inPicture(std::move(faces));
    if (frame.hasSeam()) {
        for (Face& face : faces) wrapIntoPicture(face, picture.size().width);
    }
    return faces;
}

std::vector<Face> Search::withLandmarks(const Picture& picture, std::vector<Face> faces) {
    if (picture.size().area() == 0) return faces;
    const std::unique_ptr<PreparedFrame> frame = prepare(picture);
    for (Face& face : faces) face = frame->inFrame(face);
    if (method_->landmarks() != nullptr) {
        const Job job = Job::forLandmarks(method_, frame->size(), faces);
        withFallback(*frame, [&] {
            const Answers facesOf = run(*frame, job);
            for (int index = 0; index < countOf(faces); ++index) {
                const Face described = facesOf(index).at(0);
                faces[index].landmarks = described.landmarks;
                faces[index].details = described.details;
            }
        });
    }
    return frame->inPicture(std::move(faces));
}

void Search::setScope(const Scope& scope) {
    checkOptions({.minSize = scope.minSize, .maxSize = scope.maxSize, .regions = scope.regions});
    scope_ = scope;
}

PicturePtr Search::preprocessed(const PreparedFrame& frame) {
    return preprocessor_->toPicture(frame.preprocessed());
}

}  // namespace rankface
