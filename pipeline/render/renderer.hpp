#pragma once

#include "pipeline/render/copy_report.hpp"
#include "pipeline/render/render_plan.hpp"

namespace rankface::pipeline {

/// Makes the copy, the crops and the report of one input. Throws an `Error` if it fails, and then leaves no copy unless
/// that is a recording. Threads may share the plan.
CopyReport renderOne(const RenderPlan& plan, BatchItem& item);

/// Names the recordings that earlier runs have left unfinished in a folder.
void warnOfUnfinishedRecordings(const std::filesystem::path& folder, Console& console);

}  // namespace rankface::pipeline
