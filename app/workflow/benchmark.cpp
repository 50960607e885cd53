#include "app/workflow/benchmark.hpp"

#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "detector/pipeline_parts.hpp"

namespace rankface::workflow {

Timing timeDetection(const Model& model, const DetectionSettings& settings, const std::vector<PicturePtr>& pictures,
                     double seconds) {
    Timing timing;
    const Stopwatch sinceStart;
    Pipeline pipeline(model, settings.pipelineOptions());
    pipeline.detect(*pictures.front());
    timing.firstFrame = sinceStart.milliseconds();
    timing.backend = pipeline.backend();

    // Whole rounds of the pictures, unless the back end is too slow for even one.
    const auto run = [&](bool tracking) {
        const Stopwatch watch;
        int frames = 0;
        timing.faces = timing.preprocess = 0;
        for (; frames == 0 || watch.seconds() < seconds * (frames % countOf(pictures) == 0 ? 1 : 3); ++frames) {
            throwIfInterrupted();
            if (frames % countOf(pictures) == 0) pipeline.restart();
            timing.faces += countOf(settings.findFaces(pipeline, *pictures[frames % countOf(pictures)], tracking));
            timing.preprocess += pipeline.parts().preprocessMilliseconds;
        }
        timing.faces /= frames;
        timing.preprocess /= frames;
        return std::pair(watch.milliseconds() / frames, frames);
    };
    if (pictures.size() > 1 && settings.track) timing.tracked = run(true).first;
    pipeline.parts().times = &timing.steps;
    const int frames = run(false).second;
    for (double StepTimes::*step :
         {&StepTimes::pyramid, &StepTimes::sums, &StepTimes::cascade, &StepTimes::verifier, &StepTimes::grouping})
        timing.steps.*step /= frames;
    pipeline.parts().times = nullptr;
    timing.total = run(false).first;
    return timing;
}

}  // namespace rankface::workflow
