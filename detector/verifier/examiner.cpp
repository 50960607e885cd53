#include "detector/verifier/examiner.hpp"

namespace rankface {

Examiner::Examiner(const Verifier& verifier, Preset preset, Backend& cascade, bool vectorised, ThreadPool& pool)
    : verifier_(verifier), looks_(looksOf(verifier, verifier.effort(preset))), cascade_(cascade) {
    if (const std::optional<ProposerEffort>& effort = verifier.effort(preset).proposer; effort && verifier.proposer)
        proposer_.emplace(*verifier.proposer, *effort, vectorised, pool);
    for (const Look& look : looks_) runners_.try_emplace(look.network, *look.network, vectorised, pool);
    if (verifier.landmarks) landmarks_.emplace(*verifier.landmarks, vectorised, pool);
}

std::vector<Spot> Examiner::propose(Frame& frame, const Job& job, StepTimes* times) {
    std::vector<Spot> found;
    for (const Sweep& sweep : job.sweeps) {
        for (const Window& window : cascade_.scan(frame, sweep.scan, times)) {
            const Spot spot = sweep.levels[window.level].at(window.x, window.y, window.score, sweep.group);
            if (sweep.holds(spot)) found.push_back(spot);
        }
        const ScopedTime timed(times, &StepTimes::verifier);
        if (proposer_) proposer_->propose(frame.octaves(), sweep, found);
    }
    const ScopedTime timed(times, &StepTimes::grouping);
    found = withoutRivals(std::move(found), std::numeric_limits<Score>::min());
    for (Spot& spot : found) spot.group &= ~1;
    return found;
}

std::vector<Finding> Examiner::examine(Frame& frame, const Job& job, StepTimes* times) {
    if (const ScopedTime timed(times, &StepTimes::pyramid); frame.size().area() > 0) frame.octaves();
    std::vector<Spot> left = propose(frame, job, times);
    left.insert(left.end(), job.seeds.begin(), job.seeds.end());

    const ScopedTime timed(times, &StepTimes::verifier);
    for (const Look& look : looks_) {
        if (look.least) left = withoutRivals(std::move(left), *look.least);
        runners_.at(look.network)
            .run(frame.octaves(), left, look.mirrored, [&](int index, const nn::Activation* channels) {
                left[index] = look.network->corrected(left[index], channels, look.weight, look.mirrored);
            });
    }
    std::vector<Finding> findings;
    findings.reserve(left.size());
    for (const Spot& spot : left) findings.push_back({spot});
    return findings;
}

void Examiner::addLandmarks(Frame& frame, std::span<Finding> findings) {
    if (!landmarks_ || !verifier_.landmarks || findings.empty() || findings.front().landmarks) return;
    std::vector<Spot> places(findings.size());
    std::ranges::transform(findings, places.begin(), &Finding::spot);
    landmarks_->run(frame.octaves(), places, false,
                    [&, &network = *verifier_.landmarks](int index, const nn::Activation* channels) {
                        findings[index].landmarks = network.landmarks(places[index], channels);
                    });
}

}  // namespace rankface
