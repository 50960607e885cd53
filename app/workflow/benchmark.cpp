#include "app/workflow/benchmark.hpp"

#include <numeric>

#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "detector/search/search.hpp"
#include "gpu/dispatch_profile.hpp"

namespace rankface::workflow {

DetectionTimes timeDetection(const Model& model, const DetectionSettings& settings,
                             const std::vector<PicturePtr>& pictures, double seconds) {
    DetectionTimes timing;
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
            search.expect({pictures[(frame + 1) % pictures.size()], pictures[(frame + 2) % pictures.size()]});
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
    if (const auto device = search.engine().device(); device && device->countsAsCard()) {
        // From here on, each frame that is collected makes way for one more.
        search.expect({pictures.front(), pictures[1 % pictures.size()]});
        search.detect(*pictures.back());
    }
    timing.total = run(false);
    for (double StepTimes::*step :
         {&StepTimes::pyramid, &StepTimes::sums, &StepTimes::cascade, &StepTimes::verifier, &StepTimes::grouping})
        timing.steps.*step /= countOf(times);
    std::ranges::sort(times);
    timing.median = times[times.size() / 2];
    timing.slow = times[times.size() * 95 / 100];
    return timing;
}

std::vector<std::pair<std::string, double>> timeDispatches(const Model& model, const DetectionSettings& settings,
                                                           const Picture& picture) {
    const gpu::DispatchProfile profile(settings.detector.gpu);
    const std::shared_ptr<gpu::Device>& device = profile.device();
    Search search(model, settings.pipelineOptions(), {.open = [&](BackendKind /*kind*/) { return device; }});
    // The first searches compile the shaders, size the lists and wake the card.
    for (int warmUp = 0; warmUp < (device->isSoftware() ? 1 : 10); ++warmUp) search.detect(picture);
    return profile.measure([&] { search.detect(picture); });
}

}  // namespace rankface::workflow
