#include "pipeline/batch/detect.hpp"

#include "base/fail.hpp"
#include "pipeline/analysis/analyse.hpp"
#include "pipeline/sinks/delivery_meter.hpp"

namespace rankface::pipeline {

void detectInto(FrameSink& sink, BatchItem& item, const std::optional<Project>& project, Console& console,
                const FrameChoice& choice) {
    // The project is consulted before the input is opened, since it decides how the frames are timed.
    std::unique_ptr<FaceSource> faces;
    if (project) faces = std::make_unique<ProjectFaces>(*project, finishedSourceOf(*project, item));
    const std::unique_ptr<media::Source> source = openInput(item.input.address, item.sourceOptions);
    if (!faces) faces = item.detectedFaces(source->info());

    const FrameChoice wanted = source->info().still ? FrameChoice() : choice;
    if (wanted.range.start > 0) source->seek(wanted.range.start);
    FrameReader reader(*source, item.sourceOptions);
    const auto advance = [&](const Picture& picture) { item.advance(picture, reader.info()); };
    DeliveryMeter meter(reader);
    FrameLoop loop(reader, *faces, {&sink, &meter},
                   {.range = wanted.range, .every = wanted.every, .afterReading = advance});
    const auto countDropped = [&] { noteDropped(console, item.input.name, reader.dropped(), reader.taken()); };
    try {
        loop.run();
    } catch (const Error&) {
        countDropped();  // Ctrl-C or a failure is how a live source usually ends.
        throw;
    }
    countDropped();
    if (wanted.range.start > 0 && meter.delivered() == 0) fail("no frame lies between the start and the end");
}

}  // namespace rankface::pipeline
