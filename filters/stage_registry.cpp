#include "filters/stage_definition.hpp"
#include "filters/stage_files.hpp"

namespace rankface {
namespace {

void addSizeParameters(StageDefinition& stage) {
    const auto add = [&](const char* name, const char* summary, int length) {
        stage.info.parameters.push_back({.name = name,
                                         .summary = summary,
                                         .lowest = 1,
                                         .highest = 2.0 * kMaxPixels,
                                         .whole = true,
                                         .length = length});
    };
    if (stage.sizing == Sizing::count) add("count", "Elements", 1);
    if (stage.sizing == Sizing::dimensions) add("dimensions", "Width, height and depth", 3);
    if (stage.sizing == Sizing::widthAndHeight) {
        add("width", "Elements in a row", 1);
        add("height", "Rows", 1);
    }
}

Registry makeRegistry() {
    Registry registry;
    defineAllStages(registry);
    for (StageDefinition& stage : registry) addSizeParameters(stage);
    std::sort(registry.begin(), registry.end(),
              [](const StageDefinition& a, const StageDefinition& b) { return a.info.name < b.info.name; });
    return registry;
}

}  // namespace

const Registry& stageRegistry() {
    static const Registry registry = makeRegistry();
    return registry;
}

std::vector<StageInfo> listStages() {
    std::vector<StageInfo> stages;
    for (const StageDefinition& stage : stageRegistry()) stages.push_back(stage.info);
    return stages;
}

}  // namespace rankface
