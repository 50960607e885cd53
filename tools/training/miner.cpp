#include "tools/training/miner.hpp"

#include <cmath>
#include <deque>

#include "base/arithmetic.hpp"
#include "base/random.hpp"
#include "base/system.hpp"
#include "detector/candidates/grouping.hpp"
#include "detector/cpu/cpu_scanner.hpp"
#include "detector/faces/geometry.hpp"
#include "imaging/orientation.hpp"

namespace rankface::training {
namespace {

// A visit scans one background in one orientation. A round is one call of `mineNegatives`, and runs batches of visits.
constexpr int kVisitsPerBatch = 64;  // Fixed, so that the result does not depend on the number of threads.
constexpr int kOrientations = 8;
constexpr int kUprightOrientations = 2;  // The first ones: the picture itself, and its mirror image.
constexpr int kSweepsPerRound = 6;       // A round gives up after it has gone through the backgrounds so many times.
constexpr int kFewestVisitsPerRound = 4096;
constexpr int kPicturesPerRound = 2048;  // The negatives of a round should come from about so many pictures.
constexpr std::uint64_t kMiningStreams = std::uint64_t{1} << 40;  // Each visit has a random stream, numbered from here.

/// A window with a higher IoU than this shows too much of an object to count as background.
constexpr double kMostBackgroundIou = 0.25;

bool isOnAny(const Box& box, const std::vector<Box>& objects) {
    return std::ranges::any_of(objects, [&](const Box& object) { return iou(box, object) > kMostBackgroundIou; });
}

/// A single-threaded detector for each thread of the pool: whole pictures divide the work better than tiles.
struct Scanner {
    explicit Scanner(const Cascade& cascade) : backend(simd::makeScanner(cascade, alone)) {}

    /// Puts the picture into `frame` in this orientation, and returns the rectangle of the whole frame.
    Rect load(GreyView picture, Orientation orientation) {
        oriented.resize(orientation.apply(picture.size()));
        orient(picture, orientation, oriented.view());
        frame.reset(oriented);
        return {0, 0, oriented.width(), oriented.height()};
    }

    std::vector<Face> candidates(const Classifier& classifier, const ScanRequest& request) {
        const ScanPlan plan = planScan(request, classifier.window);
        std::vector<Face> faces;
        appendFaceBoxes(backend->scan(frame, plan), plan, classifier, faces);
        return faces;
    }

    ThreadPool alone{1};
    std::unique_ptr<CascadeScanner> backend;
    GreyImage decoded;
    GreyImage oriented;
    Frame frame;
};

std::deque<Scanner> makeScanners(const Cascade& cascade, const ThreadPool& pool) {
    std::deque<Scanner> scanners;
    for (int worker = 0; worker < pool.size(); ++worker) scanners.emplace_back(cascade);
    return scanners;
}

struct Harvest {
    Examples examples;
    std::int64_t scanned = 0;
    std::int64_t passed = 0;
};

/// Scans a background in a random orientation and at random scales, and takes at most `most` of the windows that pass.
Harvest visit(Scanner& scanner, const Classifier& classifier, const Cascade& cascade, const PictureSet& backgrounds,
              int index, int most, Random random) {
    // What surrounds an object, such as the neck below a face, is mistaken for it the right way up.
    std::vector<Box> objects = backgrounds.objectsIn(index);
    const int orientations = objects.empty() ? kOrientations : kUprightOrientations;
    const Orientation orientation = Orientation::fromExif(1 + random.below(orientations));
    const Rect whole = scanner.load(backgrounds.picture(index, scanner.decoded), orientation);
    if (orientation.flipX) {
        for (Box& object : objects) object.x = whole.width - object.x - object.w;
    }
    const ScanPlan plan =
        planScan({.region = whole, .firstScale = std::exp2(random.uniform(-0.2, 0.5))}, cascade.window);
    std::vector<Window> windows = scanner.backend->scan(scanner.frame, plan);
    std::erase_if(windows, [&](const Window& window) {
        return !objects.empty() && isOnAny(faceBoxOf(window, plan, classifier), objects);
    });

    Harvest harvest{.examples = Examples(cascade.window), .passed = countOf(windows)};
    for (const Level& level : plan.levels) harvest.scanned += cascade.windowsIn(level.size).area();
    for (int taken = 0; taken < std::min(most, countOf(windows)); ++taken) {
        std::swap(windows[taken], windows[taken + random.below(countOf(windows) - taken)]);
        const Window& window = windows[taken];
        const Level& level = plan.levels[window.level];
        resample(scanner.frame.octaves().at(level.octave), level.sampling.from(window.x, window.y),
                 harvest.examples.add(window.score));
    }
    return harvest;
}

}  // namespace

void mineNegatives(const Classifier& classifier, const PictureSet& backgrounds, int wanted, std::uint64_t seed,
                   ThreadPool& pool, MiningState& state, Examples& negatives) {
    const int share = divideRoundingUp(wanted, std::clamp(backgrounds.count(), kVisitsPerBatch, kPicturesPerRound));
    const int mostVisits = std::max(kSweepsPerRound * backgrounds.count(), kFewestVisitsPerRound);
    Cascade cascade(classifier);
    std::deque<Scanner> scanners;
    std::int64_t scanned = 0;
    std::int64_t passed = 0;
    for (int visits = 0; visits < mostVisits && negatives.count() < wanted; visits += kVisitsPerBatch) {
        throwIfInterrupted();
        if (scanners.empty() || cascade.stride != state.stride) {
            cascade.stride = state.stride;
            scanners = makeScanners(cascade, pool);
        }
        std::vector<Harvest> harvests(kVisitsPerBatch, {Examples(cascade.window)});
        pool.forEach(kVisitsPerBatch, [&](int index, int worker) {
            const std::uint64_t number = state.visits + static_cast<std::uint64_t>(index);
            // A large prime step mixes the folder's order, in which similar pictures follow each other.
            const auto picture = static_cast<int>(number * 1'000'003 % static_cast<std::uint64_t>(backgrounds.count()));
            harvests[index] = visit(scanners[worker], classifier, cascade, backgrounds, picture, 2 * share,
                                    Random(seed, kMiningStreams + number));
        });
        state.visits += kVisitsPerBatch;

        const int before = negatives.count();
        for (const Harvest& harvest : harvests) {
            negatives.append(harvest.examples);
            scanned += harvest.scanned;
            passed += harvest.passed;
        }
        const bool foundTooFew = negatives.count() - before < kVisitsPerBatch * share / 2;
        if (foundTooFew) state.stride = std::max(1, state.stride / 2);
    }
    state.refillBelow = negatives.count() / 2;
    if (scanned > 0) state.passRate = static_cast<double>(passed) / static_cast<double>(scanned);
}

Examples minePatches(const Classifier& classifier, const PictureSet& backgrounds, int perVisit, std::uint64_t seed,
                     ThreadPool& pool) {
    constexpr int kPatchSide = 48;
    constexpr double kBoxInPatch = 0.85;
    constexpr double kNmsIou = 0.4;
    std::deque<Scanner> scanners = makeScanners(Cascade(classifier), pool);
    Examples patches({kPatchSide, kPatchSide});
    patches.resize(backgrounds.count() * kOrientations * perVisit);
    pool.forEach(backgrounds.count() * kOrientations, [&](int number, int worker) {
        throwIfInterrupted();
        Random random(seed, kMiningStreams + static_cast<std::uint64_t>(number));
        Scanner& scanner = scanners[worker];
        const Rect whole = scanner.load(backgrounds.picture(number / kOrientations, scanner.decoded),
                                        Orientation::fromExif(1 + number % kOrientations));
        const ScanRequest request{.region = whole,
                                  .firstScale = random.uniform(18, 30) / classifier.window.width,
                                  .levelsPerOctave = classifier.levelsPerOctave,
                                  .leniency = 0.3};
        const std::vector<Face> ranked = suppressOverlaps(scanner.candidates(classifier, request), kNmsIou);
        for (int taken = 0; taken < perVisit; ++taken) {
            // The ranks that are taken begin 0, 1, 2, and then lie farther and farther apart.
            const int rank = taken + 6 * taken * taken * taken / (perVisit * perVisit);
            const ImageView<std::uint8_t> patch = patches.at(number * perVisit + taken);
            if (rank >= countOf(ranked)) {
                patches.setScore(number * perVisit + taken, -1);  // Marks the unused patch to be dropped.
                continue;
            }
            const Face& window = ranked[rank];
            scanner.frame.octaves().extract(window.centreX(), window.centreY(), window.w / kBoxInPatch / kPatchSide, 0,
                                            patch);
        }
    });
    patches.dropBelow(0);
    return patches;
}

double thresholdForRate(const Classifier& classifier, const PictureSet& backgrounds, double rate, ThreadPool& pool) {
    std::deque<Scanner> scanners = makeScanners(Cascade(classifier), pool);
    std::vector<std::vector<Face>> hits(static_cast<std::size_t>(backgrounds.count()));
    pool.forEach(backgrounds.count(), [&](int index, int worker) {
        throwIfInterrupted();
        Scanner& scanner = scanners[worker];
        const Rect whole = scanner.load(backgrounds.picture(index, scanner.decoded), Orientation{});
        hits[index] = groupWindows(
            scanner.candidates(classifier, {.region = whole, .levelsPerOctave = classifier.levelsPerOctave}));
        std::erase_if(hits[index], [&](const Face& hit) { return isOnAny(hit, backgrounds.objectsIn(index)); });
    });
    std::vector<double> scores;
    for (const std::vector<Face>& faces : hits) {
        for (const Face& face : faces) scores.push_back(face.score);
    }
    const auto allowed = static_cast<std::ptrdiff_t>(rate * backgrounds.count());
    if (allowed >= countOf(scores)) return classifier.stages.back().rejectBelow;
    std::nth_element(scores.begin(), scores.begin() + allowed, scores.end(), std::greater());
    return std::ceil(scores[allowed] * 100) / 100;
}

}  // namespace rankface::training
