#pragma once

#include "detector/faces/embedding.hpp"
#include "pipeline/render/output_names.hpp"
#include "pipeline/render/render.hpp"

namespace rankface::pipeline {

/// What all inputs of one `render` share. With neither a project nor a supply, faces are only marked as the detector
/// finds them.
struct RenderPlan {
    const RenderSettings& settings;
    const OutputNames& names;
    Console& console;
    bool onlyInput = false;
    std::optional<Project> project{};
    std::optional<FaceSupply> supply{};
    std::string search{};             ///< Names the search or the boxes, for the cache key. Empty for a user's project.
    std::vector<Embedding> sought{};  ///< Of the photos in `hideLike`.
    std::unique_ptr<CropManifest> manifest{};  ///< Set if there are crops.
};

}  // namespace rankface::pipeline
