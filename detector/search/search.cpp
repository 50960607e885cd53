#include "detector/search/search.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/panorama.hpp"

namespace rankface {
namespace {

/// The same scope after preprocessing has stretched a picture by these factors.
Scope stretchedScope(Scope scope, Size picture, double across, double down) {
    if (scope.minSize) scope.minSize = std::max(*scope.minSize * across, kSmallestFace);
    if (scope.maxSize) *scope.maxSize *= across;
    for (Rect& region : scope.regions)
        region = enclosingRect(stretchedBox(toBox(clipped(region, picture)), across, down));
    return scope;
}

}  // namespace

Search::Search(const Model& model, const PipelineOptions& options, DevicePolicy policy)
    : options_(options),
      method_(Method::of(model, options.detector)),
      scope_(scopeOf(options.detector)),
      engine_(options, std::move(policy)),
      tracker_(options.tracker) {
    engine_.withFallback([&] { fitPreprocessor(); });
}

void Search::fitPreprocessor() {
    if (preprocessor_ && preprocessorDevice_ == engine_.device()) return;
    auto stages = std::make_unique<Preprocessor>(options_.preprocess, engine_.device());
    stages->requirePicture();
    preprocessor_ = std::move(stages);
    preprocessorDevice_ = engine_.device();
}

bool Search::canGoEarly(const Picture& picture) const {
    return engine_.device() && !preprocessor_->active() && picture.sensor() == nullptr &&
           picture.greyToSearch().size() == picture.size();
}

void Search::preprocess(const Picture& picture) {
    const Stopwatch watch;
    processed_ = {};  // Lets the stages use its memory again.
    fitPreprocessor();
    if (picture.sensor() == nullptr && (!preprocessor_->active() || picture.size().area() == 0)) {
        grey_ = picture.greyToSearch();
    } else {
        processed_ =
            picture.sensor() != nullptr ? preprocessor_->run(*picture.sensor()) : preprocessor_->run(picture.colour());
        grey_ = preprocessor_->toGrey(processed_);
    }
    measurements_ = {watch.milliseconds()};
    std::visit([&](const auto& grey) { frame_.reset(grey); }, grey_);
    announced_ = expected_.empty() ? nullptr : expected_.front();
    expected_.clear();
    if (announced_ && canGoEarly(*announced_)) frame_.announce(announced_->grey());
    const bool resized = frame_.size() != picture.size();
    across_ = resized ? 1.0 * frame_.size().width / picture.size().width : 1;
    down_ = resized ? 1.0 * frame_.size().height / picture.size().height : 1;
    frameScope_ = stretchedScope(scope_, picture.size(), across_, down_);
}

std::vector<Face> Search::process(const Picture& picture, bool again, const std::function<std::vector<Face>()>& find) {
    checkPictureSize(picture.size());
    std::vector<Face> faces;
    // A frame that preprocessing left on the GPU is lost with it.
    engine_.withFallback([&] {
        if (!std::exchange(again, false)) preprocess(picture);
        faces = find();
    });
    for (Face& face : faces) face = stretchedFace(face, 1 / across_, 1 / down_);
    return faces;
}

Face Search::inFrame(const Face& face) const {
    checkFace(face);
    return stretchedFace(face, across_, down_);
}

FaceTracker::Answers Search::run(const Job& job) {
    const auto measured = [this](Job which) {
        which.timed = timed;
        const bool shares =
            photoQueue && which.method == method_ && !announced_ && PhotoQueue::takes(engine_, frame_, which);
        Result result = shares ? photoQueue->run(engine_, frame_, which) : engine_.run(frame_, std::move(which));
        measurements_.times += result.times;
        if (measurements_.counts.empty()) measurements_.counts = result.counts;
        return std::move(result.answers);
    };
    return [measured, &job, answers = measured(job)](int query) {
        return (answers[query] ? answers[query] : measured(job.only(query)).front()).value();
    };
}

std::vector<Face> Search::find(const Picture& picture, const Request& request) {
    const bool hasSeam = picture.wrapsAround() && scope_.regions.empty() && !request.method->raw;
    const auto search = [&](const Picture& searched) {
        return process(searched, request.samePicture && !hasSeam, [&] {
            Job job(request.method, frameScope_, frame_.size());
            const int whole = job.addWholeFrame(request.angles);
            std::vector<NearSearch> near;
            if (&searched == &picture) {
                for (const Face& known : request.known)
                    near.push_back(job.addNear(inFrame(known), std::array{known.angle}));
            }
            const FaceTracker::Answers facesOf = run(job);
            std::vector<Face> faces = facesOf(whole);
            for (int index = 0; index < countOf(near); ++index) {
                if (const std::optional<Face> face = near[index].find(facesOf))
                    faces.emplace_back(*face).id = index + 1;
            }
            return faces;
        });
    };
    if (!hasSeam) return search(picture);
    const std::vector<Face> onSeam = facesOnSeam(picture, search);
    std::vector<Face> faces = withSeamFaces(search(picture), onSeam, picture.size().width);
    for (Face& face : faces) wrapIntoPicture(face, picture.size().width);
    return faces;
}

std::vector<Face> Search::detectAhead(const Picture& picture) {
    Result result = inFlight_.next(engine_, picture, std::exchange(expected_, {}), [&](Size size) {
        Job job(method_, stretchedScope(scope_, size, 1, 1), size);
        job.addWholeFrame(options_.detector.angles);
        job.timed = timed;
        return job;
    });
    measurements_ = {0, result.times, std::move(result.counts)};
    return std::move(result.answers.front()).value_or(std::vector<Face>());
}

std::vector<Face> Search::detect(const Picture& picture) {
    const auto isPlain = [&](const Picture& which) { return canGoEarly(which) && !which.wrapsAround(); };
    // A software renderer does its work as it is asked, so nothing would overlap.
    const bool goesAhead = (!expected_.empty() || !inFlight_.empty()) && isPlain(picture) &&
                           engine_.device()->countsAsCard() &&
                           std::ranges::all_of(expected_, [&](const PicturePtr& next) { return isPlain(*next); });
    std::vector<Face> faces = goesAhead ? detectAhead(picture) : find(picture, {method_, options_.detector.angles});
    for (int index = 0; index < countOf(faces); ++index) faces[index].id = index + 1;
    return faces;
}

std::vector<Face> Search::track(const Picture& picture) {
    const GreyImage glimpse = picture.sensor() != nullptr ? glimpseOf(*picture.sensor()) : GreyImage();
    const GreyView thumbnail = picture.sensor() != nullptr ? GreyView(glimpse) : picture.grey();
    const bool hasSeam = picture.wrapsAround() && scope_.regions.empty();
    const auto searchStrip = [&](const Picture& strip) { return find(strip, {method_, options_.detector.angles}); };
    const std::vector<Face> onSeam = hasSeam ? facesOnSeam(picture, searchStrip) : std::vector<Face>();
    std::vector<Face> faces = process(picture, false, [&] {
        std::vector<Face> placed(onSeam.size());
        std::ranges::transform(onSeam, placed.begin(), [&](const Face& face) { return inFrame(face); });
        const FaceTracker::Plan plan = tracker_.plan(emptyJob(), options_.detector.angles, thumbnail);
        const FaceTracker::Answers facesOf = run(plan.job);
        return tracker_.commit(plan,
                               [&](int query) { return withSeamFaces(facesOf(query), placed, frame_.size().width); });
    });
    if (hasSeam) {
        for (Face& face : faces) wrapIntoPicture(face, picture.size().width);
    }
    return faces;
}

std::vector<Face> Search::withLandmarks(const Picture& picture, std::vector<Face> faces) {
    if (picture.size().area() == 0) return faces;
    return process(picture, false, [&] {
        std::vector<Face> placed(faces.size());
        std::ranges::transform(faces, placed.begin(), [&](const Face& face) { return inFrame(face); });
        if (method_->landmarks() == nullptr) return placed;
        const Job job = Job::forLandmarks(method_, frame_.size(), placed);
        const FaceTracker::Answers facesOf = run(job);
        for (int index = 0; index < countOf(placed); ++index) placed[index].landmarks = facesOf(index).at(0).landmarks;
        return placed;
    });
}

void Search::setScope(const Scope& scope) {
    checkOptions({.minSize = scope.minSize, .maxSize = scope.maxSize, .regions = scope.regions});
    if (std::exchange(scope_, scope) != scope) inFlight_.clear(engine_);
}

std::optional<RgbaImage> Search::preprocessed() {
    if (!processed_) return std::nullopt;
    return preprocessor_->toPicture(processed_);
}

}  // namespace rankface
