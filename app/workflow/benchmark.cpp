#include "app/workflow/benchmark.hpp"

#include <numeric>

#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "detector/search.hpp"

namespace rankface::workflow {

Timing timeDetection(const Model& model, const DetectionSettings& settings, const std::vector<PicturePtr>& pictures,
                     double seconds) {
    Timing timing;
    const Stopwatch sinceStart;
    Search search(model, settings.pipelineOptions());
    search.detect(*pictures.front());
    timing.firstFrame = sinceStart.milliseconds();
    timing.backend = search.engine().description();

    // Whole rounds of the pictures, unless the back end is too slow for even one.
    std::vector<double> times;
    const auto run = [&](bool tracking) {
        const Stopwatch watch;
        times.clear();
        timing.faces = timing.preprocess = 0;
        for (std::size_t frame = 0; frame == 0 || watch.seconds() < seconds * (frame % pictures.size() == 0 ? 1 : 3);
             ++frame) {
            throwIfInterrupted();
            if (frame % pictures.size() == 0) search.restart();
            const Stopwatch one;
            search.expect(pictures[(frame + 1) % pictures.size()]);
            const Picture& picture = *pictures[frame % pictures.size()];
            timing.faces += countOf(tracking ? search.track(picture) : search.detect(picture));
            times.push_back(one.milliseconds());
            timing.preprocess += search.measurements().preprocessMilliseconds;
            timing.steps += search.measurements().times;
        }
        timing.faces /= countOf(times);
        timing.preprocess /= countOf(times);
        return std::accumulate(times.begin(), times.end(), 0.0) / countOf(times);
    };
    if (pictures.size() > 1 && settings.tracks()) timing.tracked = run(true);
    search.timed = true;
    timing.total = run(false);
    for (double StepTimes::*step :
         {&StepTimes::pyramid, &StepTimes::sums, &StepTimes::cascade, &StepTimes::verifier, &StepTimes::grouping})
        timing.steps.*step /= countOf(times);
    std::ranges::sort(times);
    timing.median = times[times.size() / 2];
    timing.slow = times[times.size() * 95 / 100];
    return timing;
}

}  // namespace rankface::workflow
