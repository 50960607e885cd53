#include "tools/explaining/miss.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/options.hpp"
#include "detector/search/search.hpp"
#include "tools/explaining/window_story.hpp"

namespace rankface::explaining {
namespace {

/// The least IoU with the user's box. It is low, since people draw round the whole head as often as round the face.
constexpr double kSameFace = 0.25;
constexpr double kAnyScore = -std::numeric_limits<double>::infinity();

std::optional<Face> bestAt(const std::vector<Face>& faces, const Box& box) {
    std::optional<Face> best;
    for (const Face& face : faces) {
        if (iou(face, box) > kSameFace && (!best || face.score > best->score)) best = face;
    }
    return best;
}

std::optional<Face> bestAt(const std::vector<Candidate>& candidates, const Box& box) {
    std::vector<Face> faces(candidates.size());
    std::ranges::transform(candidates, faces.begin(), toFace);
    return bestAt(faces, box);
}

PipelineOptions onCpu(const DetectionSettings& settings) {
    PipelineOptions options = settings.pipelineOptions();
    options.detector.backend = BackendKind::cpu;
    return options;
}

Rect surroundingsOf(const Box& box, Size picture) {
    return clipped(enclosingRect(scaled(box, 3)), picture);
}

/// Explains a score that was too low. `what` is the beginning of the sentence, up to the score.
Explanation shortOf(std::string step, const std::string& what, double had, double needed) {
    return {.step = std::move(step),
            .hadAndNeeded = std::pair(had, needed),
            .sentence = fmt::format("{} {:.2f}, which is {:.2f} short of {:.2f}", what, had, needed - had, needed)};
}

/// Finds the step that lost a face. It repeats a search's last frame with a trace, in the pixels of that frame.
class Inquiry {
public:
    Inquiry(const Search& search, PreparedFrame& frame, const DetectorOptions& options, const Box& box)
        : search_(search),
          frame_(frame),
          method_(*search.method()),
          options_(options),
          box_(frame.inFrame({box})),
          engine_(makeCpuEngine(options.threads)) {}

    Explanation cause() {
        Job job = search_.emptyJob(frame_);
        if (!job.hasInScope(box_)) return {.step = "region", .sentence = "It lies outside the region that is searched"};
        const auto trace = std::make_shared<Trace>();
        const std::optional<Face> face = bestAt(run(job, trace), box_);
        const double width = face ? face->w : box_.w;
        const double smallest = face ? job.narrowestFace : job.scope.minSize.value_or(method_.smallestFace);
        const double largest = job.scope.maxSize.value_or(kMaxSide);
        const bool wasProposed = face || bestAt(trace->proposed, box_);
        if (width > largest) return wrongSize(width, largest);
        if (width < smallest && (face || !wasProposed)) return wrongSize(width, smallest);
        if (face)
            return shortOf("threshold", "It passed every step, but the threshold dropped it: its score is", face->score,
                           method_.threshold);
        if (!wasProposed) return method_.hasNetworkProposer() ? lostToProposers() : lostInCascade();
        return lostInSteps(*trace);
    }

private:
    /// Searches the whole frame, and returns the faces without applying the threshold.
    std::vector<Face> run(Job job, const std::shared_ptr<Trace>& trace) {
        job.addWholeFrame(options_.angles);
        job.wantsAll = true;
        job.trace = trace;
        return engine_->run(frame_.frame(), std::move(job)).answers.front().value_or(std::vector<Face>());
    }

    static Explanation wrongSize(double width, double limit) {
        return {.step = "size",
                .hadAndNeeded = std::pair(width, limit),
                .sentence = fmt::format("It is {:.0f} pixels wide, and the search {} at {:.0f}", width,
                                        width < limit ? "starts" : "ends", limit)};
    }

    Explanation lostInCascade() {
        Toner toner;
        std::vector<WindowStory> windows =
            bestWindowsAt(toner(frame_.frame(), method_), method_, search_.emptyJob(frame_).uprightScan(),
                          {box_.centreX(), box_.centreY()});
        std::erase_if(windows, [&](const WindowStory& story) { return iou(story.face, box_) <= kSameFace; });
        if (windows.empty())
            return {.step = "size", .sentence = "No window of the cascade has about its size and place"};
        if (!std::ranges::all_of(windows, &WindowStory::rejected)) return lostToNeighbour("grouping");
        const WindowStory& best =
            *std::ranges::max_element(windows, {}, [](const WindowStory& story) { return story.stages.size(); });
        return shortOf("cascade",
                       fmt::format("The cascade rejected its best upright window at stage {} of {}, with a score of",
                                   best.stages.size() - 1, method_.classifier.stages.size()),
                       toReal(best.window.score), toReal(best.stages.back().rejectBelow));
    }

    /// Runs the networks that propose near the face without their thresholds, to learn what they scored it.
    Explanation lostToProposers() {
        Method lenient = method_;
        lenient.cascade.reset();
        lenient.steps.clear();
        for (SlidingProposer& slider : lenient.sliders) slider.dropBelow = toFixed(kAnyScore);
        if (lenient.pyramid) lenient.pyramid->dropBelow = toFixed(kAnyScore);
        Scope scope = search_.emptyJob(frame_).scope;
        scope.regions = {surroundingsOf(box_, frame_.size())};
        const auto trace = std::make_shared<Trace>();
        run({std::make_shared<const Method>(std::move(lenient)), scope, frame_.size()}, trace);
        std::erase_if(trace->proposed,
                      [&](const Candidate& candidate) { return iou(toFace(candidate), box_) <= kSameFace; });
        if (trace->proposed.empty())
            return {.step = "size", .sentence = "No proposer looks at about its size and place"};
        const Candidate best = std::ranges::max(trace->proposed, {}, &Candidate::score);
        if (method_.pyramid && best.proposer == method_.numberOfPyramid())
            return shortOf("proposer", "It was never proposed: the pyramid network scored it", toReal(best.score),
                           toReal(method_.pyramid->dropBelow));
        const SlidingProposer& slider = method_.sliders.at(best.proposer - 1);
        return shortOf("proposer",
                       fmt::format("It was never proposed: the network \"{}\" scored it",
                                   method_.verifier->nameOf(*slider.network)),
                       toReal(best.score), toReal(slider.dropBelow));
    }

    static Explanation lostToNeighbour(std::string step) {
        return {.step = std::move(step), .sentence = "It was taken for a part of a better candidate beside it"};
    }

    [[nodiscard]] Explanation lostInSteps(const Trace& trace) const {
        if (bestAt(trace.passed, box_)) return lostToNeighbour("grouping");
        // The face was lost in the last step that it reached.
        for (int number = countOf(trace.steps) - 1; number >= 0; --number) {
            const Trace::Step& traced = trace.steps[number];
            const std::optional<Face> offered = bestAt(traced.offered, box_);
            if (!offered) continue;
            const Step& step = method_.steps[number];
            const std::string name = fmt::format("step {}", number);
            if (bestAt(traced.seen, box_))
                return {.step = name,
                        .sentence = fmt::format("In {}, the network \"{}\" moved its box elsewhere", name,
                                                method_.verifier->nameOf(*step.network))};
            if (!step.dropBelow || offered->score >= toReal(*step.dropBelow)) return lostToNeighbour(name);
            std::string scorer = "its proposer";
            if (number > 0)
                scorer =
                    fmt::format("the network \"{}\"", method_.verifier->nameOf(*method_.steps[number - 1].network));
            return shortOf(name, fmt::format("It was dropped at the start of {}: after {} its score was", name, scorer),
                           offered->score, toReal(*step.dropBelow));
        }
        return lostToNeighbour("proposer");
    }

    const Search& search_;
    PreparedFrame& frame_;
    const Method& method_;
    const DetectorOptions& options_;
    Box box_;
    std::unique_ptr<Engine> engine_;
};

/// Changes of settings that may find a face, the cheapest first.
std::vector<NamedOptions> remediesFor(const DetectionSettings& settings, const Model& model, const Box& box,
                                      Size picture) {
    const DetectorOptions& options = settings.detector;
    const MethodPtr method = Method::of(model, options);
    NamedOptions needed;  // Without these, no remedy can work.
    if (!options.regions.empty() && !Job(method, scopeOf(options), picture).hasInScope(box)) {
        const Rect around = surroundingsOf(box, picture);
        needed.emplace_back("roi", fmt::format("{},{},{},{}", around.x, around.y, around.width, around.height));
    }
    if (1.5 * box.w > options.maxSize.value_or(kMaxSide))
        needed.emplace_back("max-size", fmt::format("{:.0f}", 1.5 * box.w));
    std::vector<NamedOptions> remedies{needed};
    // Each further option doubles the list, so that every combination is in it.
    const auto addEachWith = [&](const char* name, const std::string& value) {
        for (NamedOptions remedy : std::vector(remedies)) {
            remedy.emplace_back(name, value);
            remedies.push_back(std::move(remedy));
        }
    };
    const double smaller = std::max(8.0, std::floor(0.6 * box.w));
    if (smaller < options.minSize.value_or(method->smallestFace)) addEachWith("min-size", fmt::format("{}", smaller));
    if (method->verifier && options.preset != Preset::thorough) addEachWith("preset", "thorough");
    if (options.angles != DetectorOptions::allAngles()) addEachWith("angles", "all");
    std::ranges::stable_sort(remedies, {}, &NamedOptions::size);
    return remedies;
}

std::optional<NamedOptions> findRemedy(const Model& model, const DetectionSettings& settings, const Picture& picture,
                                       const Box& box) {
    enum class Area { aroundFace, wholePicture };
    struct Attempt {
        double score = kAnyScore;  ///< Of the best face at the box.
        double threshold = 0;
    };
    const auto attempt = [&](const NamedOptions& changes, Area area) {
        DetectionSettings changed = settings;
        for (const auto& [name, value] : changes) changed.set(name, value);
        const double threshold = Method::of(model, changed.detector)->threshold;
        changed.detector.threshold = kAnyScore;
        if (area == Area::aroundFace) changed.detector.regions = {surroundingsOf(box, picture.size())};
        const std::optional<Face> face = bestAt(Search(model, onCpu(changed)).detect(picture), box);
        Attempt result{.threshold = threshold};
        if (face) result.score = face->score;
        return result;
    };
    // Each remedy is first tried around the face, which is quick, and then confirmed on the whole picture.
    std::vector<NamedOptions> promising;
    for (const NamedOptions& remedy : remediesFor(settings, model, box, picture.size())) {
        const auto [score, threshold] = attempt(remedy, Area::aroundFace);
        const bool findsIt = score > threshold && !remedy.empty();
        if (findsIt && attempt(remedy, Area::wholePicture).score > threshold) return remedy;
        if (score > 0) promising.push_back(remedy);
    }
    // A lower threshold lets false faces in everywhere. So it is the last resort, and is never suggested below 0.
    for (NamedOptions& remedy : promising) {
        const double score = attempt(remedy, Area::wholePicture).score;
        if (score <= 0) continue;
        const double tenthBelow = std::ceil(10 * score - 1) / 10;
        remedy.emplace_back("threshold", fmt::format("{:.1f}", tenthBelow));
        return remedy;
    }
    return std::nullopt;
}

}  // namespace

Explanation explain(const Model& model, const DetectionSettings& settings, const Picture& picture, const Box& box) {
    if (!isUsable(box) || !partInPicture(box, picture.size()))
        fail<UsageError>("the box needs a size above 0, and a part in the picture of {}x{}", picture.size().width,
                         picture.size().height);
    Search search(model, onCpu(settings));
    const std::unique_ptr<PreparedFrame> frame = search.prepare(picture);
    if (const std::optional<Face> face = bestAt(search.detect(*frame), box))
        return {.found = face,
                .sentence = fmt::format("It is found, as face {} with a score of {:.2f} against a threshold of {:.2f}.",
                                        face->id, face->score, search.method()->threshold)};
    Explanation explanation = Inquiry(search, *frame, settings.detector, box).cause();
    explanation.remedy = findRemedy(model, settings, picture, box);
    explanation.sentence += explanation.remedy ? fmt::format("; {} finds it.", typed(*explanation.remedy))
                                               : "; no size, preset, angle or threshold above 0 finds it.";
    return explanation;
}

}  // namespace rankface::explaining
