#pragma once

#include "app/workflow/copy_report.hpp"
#include "app/workflow/output_names.hpp"
#include "app/workflow/render.hpp"

namespace rankface::workflow {

/// What all inputs share. With neither a project nor a supply, faces are only marked as the detector finds them.
struct RenderPlan {
    const RenderSettings& settings;
    const OutputNames& names;
    Console& console;
    bool onlyInput = false;
    std::optional<Project> project{};
    std::optional<FaceSupply> supply{};
    std::string search{};             ///< Stands for where the faces come from, unless that is a project of the user's.
    std::vector<Embedding> sought{};  ///< Of the photos in `hideLike`.
    std::unique_ptr<CropManifest> manifest{};  ///< Set if there are crops.
};

/// Makes the copy, the crops and the review of one input. Throws an `Error` if it fails, and then leaves no copy unless
/// that is a recording. Threads may share the plan.
CopyReport renderOne(const RenderPlan& plan, BatchItem& item);

/// Throws the `UsageError` for ids that mean nothing without a project, which says how to make one.
[[noreturn]] void refuseIds(std::string_view cause);

/// Names the recordings that earlier runs have left unfinished in a folder.
void warnOfUnfinishedRecordings(const std::filesystem::path& folder, Console& console);

}  // namespace rankface::workflow
