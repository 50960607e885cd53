// The CPU engine. It is also the reference engine, which runs the plain definitions of the cascade and of the networks'
// operators in place of their SIMD code.

#include <fmt/core.h>

#include "base/text.hpp"
#include "detector/cpu/cpu_scanner.hpp"
#include "detector/cpu/kernels.hpp"
#include "detector/cpu/pyramid_runner.hpp"
#include "detector/cpu/sliding_runner.hpp"
#include "detector/engine/engine.hpp"
#include "detector/reference/reference.hpp"

namespace rankface {
namespace {

class CpuEngine final : public Engine {
public:
    CpuEngine(int threads, bool vectorised) : vectorised_(vectorised), pool_(threads) {}

    Ticket submit(Frame& frame, Job job) override { return flights_.add({&frame, std::move(job)}); }

    Result collect(Ticket ticket) override {
        const auto flight = flights_.take(ticket);
        const Job& job = flight.second;
        Frame& frame = toner_(*flight.first, *job.method);
        scanners_.try_emplace(job.method);  // Keeps its networks alive, whose addresses are the runners' keys.
        if (!job.method->verifier) {
            CascadeScanner& scanner = scannerOf(job.method);
            return resultOfCascade(
                job, false, [&](const Area& area, StepTimes* times) { return scanner.scan(frame, area.scan, times); });
        }
        Result result{.answers = {}, .counts = std::vector<int>(job.steps.size())};
        for (const Query& query : job.queries) {
            result.answers.emplace_back();
            if (!query.optional) result.answers.back() = answer(frame, job, query, result);
        }
        return result;
    }

    [[nodiscard]] std::string description() const override {
        return vectorised_ ? fmt::format("cpu ({}, {})", simd::vectorTarget(), counted(pool_.size(), "thread"))
                           : "reference";
    }

private:
    CascadeScanner& scannerOf(const MethodPtr& method) {
        std::unique_ptr<CascadeScanner>& scanner = scanners_[method];
        if (!scanner) {
            scanner = vectorised_ ? simd::makeScanner(Cascade(method->classifier), pool_)
                                  : reference::makeScanner(Cascade(method->classifier));
        }
        return *scanner;
    }

    PatchRunner& runnerOf(const PatchNetwork& network) {
        return runners_.try_emplace(&network, network, vectorised_, pool_).first->second;
    }

    SlidingRunner& slidingRunnerOf(const FaceNetwork& network) {
        return sliders_.try_emplace(&network, network, vectorised_, pool_).first->second;
    }

    PyramidRunner& pyramidRunnerOf(const FeaturePyramid& network) {
        return pyramids_.try_emplace(&network, network, vectorised_, pool_).first->second;
    }

    /// The candidates of all proposers, after NMS among those of each.
    std::vector<Candidate> propose(Frame& frame, const Job& job, const Query& query, StepTimes* times) {
        std::vector<Candidate> found;
        for (const Area& area : query.areas) {
            if (!area.levels.empty()) {
                for (const Window& window : scannerOf(job.method).scan(frame, area.scan, times)) {
                    const Lattice& level = area.levels[window.level];
                    const Score score = fixed::calibrated(window.score, job.method->cascade.value().calibration);
                    const Candidate candidate = level.at(window.x, window.y, score, area.group, /*proposer=*/0);
                    if (area.bounds.holds(candidate)) found.push_back(candidate);
                }
            }
            const ScopedTime timed(times, &StepTimes::verifier);
            for (int index = 0; index < countOf(area.slides); ++index) {
                const SlidingProposer& slider = job.method->sliders[index];
                slidingRunnerOf(*slider.network).propose(frame.octaves(), area, index, slider.dropBelow, found);
            }
        }
        if (job.method->pyramid) {
            const ScopedTime timed(times, &StepTimes::verifier);
            pyramidRunnerOf(*job.method->verifier->featurePyramid).propose(frame, query, *job.method, found);
        }
        if (job.trace) job.trace->proposed = found;
        const ScopedTime timed(times, &StepTimes::grouping);
        found = suppressOverlaps(std::move(found), std::numeric_limits<Score>::min());
        for (Candidate& candidate : found) candidate.proposer = 0;
        return found;
    }

    std::vector<Face> answer(Frame& frame, const Job& job, const Query& query, Result& result) {
        if (query.areas.empty() && query.seeds.empty()) return {};
        StepTimes* times = job.timed ? &result.times : nullptr;
        Octaves& octaves = [&]() -> Octaves& {
            const ScopedTime timed(times, &StepTimes::pyramid);
            return frame.octaves();
        }();
        Stopwatch watch;
        std::vector<Candidate> left = propose(frame, job, query, times);
        if (job.trace) job.trace->proposingMilliseconds = watch.lap();
        left.insert(left.end(), query.seeds.begin(), query.seeds.end());

        const ScopedTime timed(times, &StepTimes::verifier);
        std::vector<Candidate> accepted;
        for (std::size_t number = 0; number < job.steps.size(); ++number) {
            const Step& step = job.steps[number];
            Trace::Step* traced = job.trace ? &job.trace->steps.emplace_back(Trace::Step{left}) : nullptr;
            if (step.dropBelow) left = suppressOverlaps(std::move(left), *step.dropBelow);
            // NMS has sorted the candidates, so those that are sure enough to skip the remaining steps come first.
            const auto isSure = [&](const Candidate& one) { return step.acceptAbove && one.score > *step.acceptAbove; };
            const auto doubtful = std::ranges::find_if_not(left, isSure);
            accepted.insert(accepted.end(), left.begin(), doubtful);
            if (traced != nullptr) traced->accepted.assign(left.begin(), doubtful);
            left.erase(left.begin(), doubtful);
            if (traced != nullptr) traced->seen = left;
            result.counts[number] += countOf(left);
            const auto correct = [&](int index, const nn::Activation* channels) {
                left[index] = step.network->corrected(left[index], channels, step.weight, step.mirrored);
            };
            if (!left.empty()) runnerOf(*step.network).run(octaves, left, step.mirrored, correct);
            if (traced != nullptr) {
                traced->scored = left;
                traced->milliseconds = watch.lap();
            }
        }
        accepted.insert(accepted.end(), left.begin(), left.end());
        if (job.trace) job.trace->passed = accepted;

        return facesOfCandidates(job, accepted, [&](const std::vector<int>& indices) {
            const LandmarkNetwork& network = *job.method->landmarks();
            std::vector<Candidate> places(indices.size());
            std::ranges::transform(indices, places.begin(), [&](int index) { return accepted[index]; });
            std::vector<FaceDescription> descriptions(places.size());
            runnerOf(network).run(octaves, places, /*mirrored=*/false, [&](int index, const nn::Activation* channels) {
                descriptions[index] = network.describe(places[index], network.valuesIn(channels));
            });
            return descriptions;
        });
    }

    bool vectorised_;
    ThreadPool pool_;
    InFlight<std::pair<Frame*, Job>> flights_;
    Toner toner_;
    std::map<MethodPtr, std::unique_ptr<CascadeScanner>> scanners_;
    std::map<const PatchNetwork*, PatchRunner> runners_;
    std::map<const FaceNetwork*, SlidingRunner> sliders_;
    std::map<const FeaturePyramid*, PyramidRunner> pyramids_;
};

}  // namespace

std::unique_ptr<Engine> makeReferenceEngine(int threads) {
    return std::make_unique<CpuEngine>(threads, /*vectorised=*/false);
}

std::unique_ptr<Engine> makeCpuEngine(int threads) {
    return std::make_unique<CpuEngine>(threads, /*vectorised=*/true);
}

}  // namespace rankface
