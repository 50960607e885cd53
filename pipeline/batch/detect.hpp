#pragma once

#include "pipeline/batch/batch.hpp"
#include "rankface/project.hpp"

namespace rankface::pipeline {

/// Gives a sink each picture of an item's input, with the faces that `detect` reports for it. They are the project's if
/// there is one, and otherwise are searched for. The console is told if frames of a live source were dropped.
void detectInto(FrameSink& sink, BatchItem& item, const std::optional<Project>& project, Console& console);

}  // namespace rankface::pipeline
