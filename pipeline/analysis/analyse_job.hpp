#pragma once

#include "pipeline/batch/batch.hpp"

namespace rankface::pipeline {

struct AnalyseSettings {
    std::filesystem::path output{};
    std::filesystem::path boxes{};  ///< If set, the faces come from this file in place of a search.
    bool force = false;
};

/// Writes the project of a batch, or resumes or updates it, and ends with a summary. Nothing if an input has failed.
std::optional<Project> analyseToFile(Batch batch, const AnalyseSettings& settings, Console& console);

}  // namespace rankface::pipeline
