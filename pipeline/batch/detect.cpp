#include "pipeline/batch/detect.hpp"

#include "pipeline/analysis/analyse.hpp"

namespace rankface::pipeline {

void detectInto(FrameSink& sink, BatchItem& item, const std::optional<Project>& project, Console& console) {
    // The project is consulted before the input is opened, since it decides how the frames are timed.
    std::unique_ptr<FaceSource> faces;
    if (project) faces = std::make_unique<ProjectFaces>(*project, finishedSourceOf(*project, item));
    const std::unique_ptr<media::Source> source = openInput(item.input.address, item.sourceOptions);
    if (!faces) faces = item.detectedFaces(source->info());

    FrameReader reader(*source, item.sourceOptions);
    const auto advance = [&](const Picture& picture) { item.advance(picture, reader.info()); };
    FrameLoop loop(reader, *faces, {&sink}, {.afterReading = advance});
    const auto countDropped = [&] { noteDropped(console, item.input.name, reader.dropped(), reader.taken()); };
    try {
        loop.run();
    } catch (const Error&) {
        countDropped();  // Ctrl-C or a failure is how a live source usually ends.
        throw;
    }
    countDropped();
}

}  // namespace rankface::pipeline
