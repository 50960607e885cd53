#include "detector/search/search.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/panorama.hpp"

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

FaceTracker::Answers Search::run(PreparedFrame& frame, const Job& job) {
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

std::vector<Face> Search::find(PreparedFrame& frame, const Request& request) {
    std::vector<Face> faces;
    withFallback(frame, [&] {
        Job job(request.method, frame.scope(), frame.size());
        const int whole = job.addWholeFrame(request.angles);
        std::vector<NearSearch> near;
        near.reserve(request.known.size());
        for (const Face& known : request.known)
            near.push_back(job.addNear(frame.inFrame(known), std::array{known.angle}));

        const FaceTracker::Answers facesOf = run(frame, job);
        faces = facesOf(whole);
        for (int index = 0; index < countOf(near); ++index) {
            std::optional<Face> face = near[index].find(facesOf);
            if (!face) continue;
            face->id = index + 1;
            faces.push_back(*face);
        }
    });
    return joinedAtSeam(frame, request, frame.inPicture(std::move(faces)));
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

std::vector<Face> Search::track(PreparedFrame& frame, FaceTracker& tracker) {
    const Picture& picture = frame.picture();
    const GreyImage glimpse = picture.sensor() != nullptr ? glimpseOf(*picture.sensor()) : GreyImage();
    const GreyView thumbnail = picture.sensor() != nullptr ? GreyView(glimpse) : picture.grey();
    std::vector<Face> onSeam;
    if (frame.hasSeam()) onSeam = searchSeam(frame, method_, options_.detector.angles);
    for (Face& face : onSeam) face = frame.inFrame(face);

    std::vector<Face> faces;
    withFallback(frame, [&] {
        const FaceTracker::Plan plan = tracker.plan(emptyJob(frame), options_.detector.angles, thumbnail);
        const FaceTracker::Answers facesOf = run(frame, plan.job);
        faces =
            tracker.commit(plan, [&](int query) { return withSeamFaces(facesOf(query), onSeam, frame.size().width); });
    });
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
            const FaceTracker::Answers facesOf = run(*frame, job);
            for (int index = 0; index < countOf(faces); ++index)
                faces[index].landmarks = facesOf(index).at(0).landmarks;
        });
    }
    return frame->inPicture(std::move(faces));
}

void Search::setScope(const Scope& scope) {
    checkOptions({.minSize = scope.minSize, .maxSize = scope.maxSize, .regions = scope.regions});
    scope_ = scope;
}

std::optional<RgbaImage> Search::preprocessed(const PreparedFrame& frame) {
    if (!frame.processed()) return std::nullopt;
    return preprocessor_->toPicture(frame.processed());
}

}  // namespace rankface
