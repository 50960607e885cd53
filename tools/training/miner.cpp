#include "tools/training/miner.hpp"

#include <cmath>
#include <deque>

#include "base/arithmetic.hpp"
#include "base/random.hpp"
#include "base/system.hpp"
#include "detector/candidates/grouping.hpp"
#include "detector/cpu/cpu_scanner.hpp"
#include "imaging/orientation.hpp"

namespace rankface::training {
namespace {

constexpr int kVisitsPerBatch = 64;  // Fixed, so that the result does not depend on the number of threads.
constexpr int kOrientations = 8;
constexpr int kSweepsPerRound = 6;
constexpr int kFewestVisitsPerRound = 4096;
constexpr int kPicturesPerRound = 2048;  // The negatives of a round should come from about so many pictures.
constexpr std::uint64_t kMiningStreams = std::uint64_t{1} << 40;

/// A single-threaded detector for each thread of the pool: whole pictures divide the work better than tiles.
struct Scanner {
    explicit Scanner(const Cascade& cascade) : backend(simd::makeScanner(cascade, alone)) {}

    /// Makes the picture the frame, and returns its extent.
    Rect look(GreyView picture, Orientation orientation) {
        turned.resize(orientation.apply(picture.size()));
        orient(picture, orientation, turned.view());
        frame.reset(turned);
        return {0, 0, turned.width(), turned.height()};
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
    GreyImage turned;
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

Harvest visit(Scanner& scanner, const Cascade& cascade, GreyView picture, int most, Random random) {
    const Rect whole = scanner.look(picture, Orientation::fromExif(1 + random.below(kOrientations)));
    const ScanPlan plan =
        planScan({.region = whole, .firstScale = std::exp2(random.uniform(-0.2, 0.5))}, cascade.window);
    std::vector<Window> windows = scanner.backend->scan(scanner.frame, plan);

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
            Scanner& scanner = scanners[worker];
            harvests[index] = visit(scanner, cascade, backgrounds.picture(picture, scanner.decoded), 2 * share,
                                    Random(seed, kMiningStreams + number));
        });
        state.visits += kVisitsPerBatch;

        const int before = negatives.count();
        for (const Harvest& harvest : harvests) {
            negatives.append(harvest.examples);
            scanned += harvest.scanned;
            passed += harvest.passed;
        }
        if (negatives.count() - before < kVisitsPerBatch * share / 2) state.stride = std::max(1, state.stride / 2);
    }
    state.refillBelow = negatives.count() / 2;
    if (scanned > 0) state.passRate = static_cast<double>(passed) / static_cast<double>(scanned);
}

Examples minePatches(const Classifier& classifier, const PictureSet& backgrounds, int perVisit, std::uint64_t seed,
                     ThreadPool& pool) {
    constexpr int kPatchSide = 48;
    constexpr double kBoxInPatch = 0.85;
    std::deque<Scanner> scanners = makeScanners(Cascade(classifier), pool);
    Examples patches({kPatchSide, kPatchSide});
    patches.resize(backgrounds.count() * kOrientations * perVisit);
    pool.forEach(backgrounds.count() * kOrientations, [&](int number, int worker) {
        throwIfInterrupted();
        Random random(seed, kMiningStreams + static_cast<std::uint64_t>(number));
        Scanner& scanner = scanners[worker];
        const Rect whole = scanner.look(backgrounds.picture(number / kOrientations, scanner.decoded),
                                        Orientation::fromExif(1 + number % kOrientations));
        const std::vector<Face> ranked = suppressOverlaps(
            scanner.candidates(classifier, {.region = whole,
                                            .firstScale = random.uniform(18, 30) / classifier.window.width,
                                            .levelsPerOctave = classifier.levelsPerOctave,
                                            .leniency = 0.3}),
            0.4);
        for (int taken = 0; taken < perVisit; ++taken) {
            // Every one of the best, and ever fewer of those that follow.
            const int rank = taken + 6 * taken * taken * taken / (perVisit * perVisit);
            const ImageView<std::uint8_t> patch = patches.at(number * perVisit + taken);
            if (rank >= countOf(ranked)) {
                patches.setScore(number * perVisit + taken, -1);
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
        const Rect whole = scanner.look(backgrounds.picture(index, scanner.decoded), {});
        hits[index] = groupWindows(
            scanner.candidates(classifier, {.region = whole, .levelsPerOctave = classifier.levelsPerOctave}));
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
