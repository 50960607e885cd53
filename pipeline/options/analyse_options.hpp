#pragma once

#include "pipeline/analysis/analyse_job.hpp"
#include "pipeline/options/option.hpp"

namespace rankface::pipeline {

/// The options of `analyse`, but for those of its batch. The settings must outlive them.
Options analyseOptions(AnalyseSettings& settings);

}  // namespace rankface::pipeline
