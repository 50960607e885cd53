#pragma once

#include "pipeline/batch/batch.hpp"
#include "rankface/project.hpp"

namespace rankface::pipeline {

/// Which frames of a video are wanted. Every page of a photo is.
struct FrameChoice {
    media::TimeRange range{};
    int every = 1;
};

/// Gives a sink each picture of an item's input, with the faces that `detect` reports for it. They are the project's if
/// there is one, and otherwise are searched for. The console is told if frames of a live source were dropped.
void detectInto(FrameSink& sink, BatchItem& item, const std::optional<Project>& project, Console& console,
                const FrameChoice& choice = {});

}  // namespace rankface::pipeline
