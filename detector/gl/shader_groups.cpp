#include "detector/gl/shader_groups.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "embedded/detector.hpp"
#include "gpu/program.hpp"

namespace rankface::gl {
namespace {

constexpr int kUnrolledStages = 16;
constexpr int kTexelsPerStage = 64;  // The predictions from 0, and four more words from `kFeatureTexel`.
constexpr int kFeatureTexel = 32;
constexpr int kStagesPerRow = 16;

/// The shaders number the blocks of any grid as if it were four wide.
int paddedBlock(const Feature& feature, int block) {
    return block / feature.grid * 4 + block % feature.grid;
}

std::string unrolledStages(const Cascade& cascade, const ConvolutionPlan& plan, const Group& group) {
    std::vector<std::string> lines;
    for (int index = group.firstStage; index < group.endStage; ++index) {
        const CascadeStage& stage = cascade.stages[index];
        const Feature& feature = stage.feature;
        const Kernel& kernel = plan.kernelFor(feature.block);
        lines.push_back(
            fmt::format("runStage({}, Feature(ivec2({}, {}), ivec2({}, {}), {}, {}, {}, {}, {}), ivec2({}, {}), "
                        "window, score, state);",
                        index, feature.x, feature.y, feature.block.width, feature.block.height, feature.grid,
                        paddedBlock(feature, feature.blockA), paddedBlock(feature, feature.blockB), kernel.volume,
                        kernel.firstSlice, stage.rejectBelow, stage.acceptAbove));
    }
    return join(lines, "\n    ");
}

/// Writes a stage's table as a tree of conditional expressions. That stays in registers, while drivers put an array
/// with a variable index in memory.
std::string selectPrediction(const CascadeStage& stage, int first, int end) {
    if (end - first == 1) return std::to_string(stage.predictions[first]);
    const int middle = (first + end) / 2;
    return fmt::format("(outcome < {} ? {} : {})", middle, selectPrediction(stage, first, middle),
                       selectPrediction(stage, middle, end));
}

std::string unrolledPredictions(const Cascade& cascade, const Group& group) {
    std::string choices;
    for (int index = group.firstStage; index < group.endStage; ++index) {
        const CascadeStage& stage = cascade.stages[index];
        choices +=
            fmt::format("stage == {} ? {} :\n        ", index, selectPrediction(stage, 0, stage.feature.outcomes()));
    }
    return fmt::format("\nint predictionOf(int stage, int outcome) {{\n    return {}0;\n}}\n", choices);
}

/// Writes `fetchSums`, with a branch for each volume, since OpenGL ES cannot index images or samplers with a variable.
std::string volumeAccess(const ConvolutionPlan& plan) {
    std::string declarations;
    std::string choices;
    for (int volume = 0; volume < plan.volumeCount; ++volume) {
        if (volume + 1 < plan.volumeCount) choices += fmt::format("    if (volume == {})", volume);
        if (volume < plan.imageVolumes) {
            declarations += fmt::format("layout(rgba{1}ui, binding = {0}) readonly uniform uimage3D volume{0};\n",
                                        volume, plan.precision);
            choices += fmt::format("    return ivec4(imageLoad(volume{}, texel));\n", volume);
        } else {
            declarations += fmt::format("layout(binding = {0}) uniform usampler3D volume{0};\n", volume);
            choices += fmt::format("    return ivec4(texelFetch(volume{}, texel, 0));\n", volume);
        }
    }
    return fmt::format("{}\nivec4 fetchSums(int volume, ivec3 texel) {{\n{}}}\n", declarations, choices);
}

/// Whether the group's shader needs the code that lists accepted windows. That code costs time even if it lists none.
bool mayAccept(const Cascade& cascade, const Group& group) {
    const Score never = toFixed(std::numeric_limits<double>::infinity());
    return !group.unrolled || group.endStage == countOf(cascade.stages) ||
           std::any_of(cascade.stages.begin(), cascade.stages.begin() + group.endStage,
                       [&](const CascadeStage& stage) { return stage.acceptAbove < never; });
}

std::int32_t packed(int first, int second, int third, int fourth) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(first | second << 8 | third << 16) |
                                     static_cast<std::uint32_t>(fourth) << 24);
}

}  // namespace

std::vector<Group> planGroups(const Cascade& cascade, const Shapes& shapes) {
    const int stageCount = countOf(cascade.stages);
    std::vector<Group> groups;
    for (int first = 0; first < stageCount; first = groups.back().endStage) {
        int end = stageCount;
        if (groups.size() < shapes.passEnds.size()) end = std::min(end, shapes.passEnds[groups.size()]);
        const bool unrolled = end <= kUnrolledStages;
        groups.push_back({.firstStage = first,
                          .endStage = end,
                          .unrolled = unrolled,
                          .windowsEach = unrolled ? shapes.windowsEach : 1});
    }
    return groups;
}

std::string passSource(const Cascade& cascade, const ConvolutionPlan& plan, const Shapes& shapes, const Group& group,
                       bool probing) {
    const bool anyLargeGrid = std::any_of(cascade.stages.begin(), cascade.stages.end(),
                                          [](const CascadeStage& stage) { return stage.feature.grid == 4; });
    std::string source;
    if (group.firstStage == 0) source += "#define FIRST_PASS\n";
    if (!group.unrolled) source += "#define TABLE_DRIVEN\n";
    if (probing) source += "#define PROBE\n";
    source += fmt::format("#define TABLE_UNIT {}\n", tableUnit(plan));
    if (plan.imageVolumes > 0) source += "#define TABLE_IS_IMAGE\n";
    const int laneColumns = gpu::kGroupSize / shapes.firstPassWindows.height;
    for (const auto& [name, value] :
         {std::pair("LARGEST_GRID", anyLargeGrid ? 4 : 3),
          {"LANE_COLUMNS", laneColumns},
          {"WINDOWS_EACH", group.firstStage == 0 ? shapes.firstPassWindows.width / laneColumns : group.windowsEach},
          {"TEXELS_PER_STAGE", kTexelsPerStage},
          {"FEATURE_TEXEL", kFeatureTexel},
          {"STAGES_PER_ROW", kStagesPerRow}}) {
        source += fmt::format("#define {} {}\n", name, value);
    }
    source += fmt::format("const bool MAY_ACCEPT = {};\n", mayAccept(cascade, group));
    source += embedded::window_list_glsl;
    source += volumeAccess(plan);
    if (group.unrolled) source += unrolledPredictions(cascade, group);
    source += embedded::features_glsl;
    return source + replaceAll(std::string(embedded::pass_comp), "UNROLLED_STAGES",
                               group.unrolled ? unrolledStages(cascade, plan, group) : "");
}

StageTable::StageTable(const Cascade& cascade, const ConvolutionPlan& plan)
    : shape{kStagesPerRow * kTexelsPerStage, divideRoundingUp(countOf(cascade.stages), kStagesPerRow)} {
    for (const CascadeStage& stage : cascade.stages) {
        const std::size_t start = texels.size();
        texels.insert(texels.end(), stage.predictions.begin(), stage.predictions.end());
        texels.resize(start + kFeatureTexel);
        const Feature& feature = stage.feature;
        const Kernel& kernel = plan.kernelFor(feature.block);
        texels.insert(
            texels.end(),
            {packed(feature.x, feature.y, feature.block.width, feature.block.height),
             packed(feature.grid, paddedBlock(feature, feature.blockA) | paddedBlock(feature, feature.blockB) << 4,
                    kernel.volume, kernel.firstSlice),
             stage.rejectBelow, stage.acceptAbove});
        texels.resize(start + kTexelsPerStage);
    }
    texels.resize(static_cast<std::size_t>(shape.texels()));
}

}  // namespace rankface::gl
