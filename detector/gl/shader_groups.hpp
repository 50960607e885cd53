#pragma once

// Splits a cascade into groups of stages, and writes the GLSL for each.

#include <string>
#include <vector>

#include "detector/gl/convolution_plan.hpp"
#include "detector/gl/shapes.hpp"

namespace rankface::gl {

/// Consecutive stages that run as one pass.
struct Group {
    int firstStage = 0;
    int endStage = 0;
    /// Its features are constants in a shader of its own. The other groups share one that reads the stage table.
    bool unrolled = false;
    /// The windows of a list that each invocation takes. The late groups have few windows and many stages, and need all
    /// the invocations that they can get.
    int windowsEach = 1;
};

/// At most ten groups, short ones first: most windows die within a few stages.
std::vector<Group> planGroups(const Cascade& cascade, const Shapes& shapes);

/// The image unit or the texture unit of the stage table. The volumes have the ones before it.
inline int tableUnit(const ConvolutionPlan& plan) {
    return plan.imageVolumes > 0 ? plan.imageVolumes : plan.volumeCount;
}

/// `probing` adds the hook through which validation sees what a stage fetched.
std::string passSource(const Cascade& cascade, const ConvolutionPlan& plan, const Shapes& shapes, const Group& group,
                       bool probing);

/// For each stage: its predictions, and then its feature and thresholds.
struct StageTable {
    StageTable(const Cascade& cascade, const ConvolutionPlan& plan);

    gpu::TextureShape shape;
    std::vector<std::int32_t> texels;
};

}  // namespace rankface::gl
