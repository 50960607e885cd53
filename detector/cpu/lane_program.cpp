#include "detector/cpu/lane_program.hpp"

#include <limits>
#include <map>
#include <tuple>

#include "base/arithmetic.hpp"

namespace rankface::simd {
namespace {

using Lane = std::numeric_limits<std::int16_t>;

/// The vector code assumes that A and B are different blocks. If they are not, the outcome is constant. So this picks
/// any other block as B, and gives every outcome that one prediction.
CascadeStage withDistinctBlocks(CascadeStage stage) {
    Feature& feature = stage.feature;
    if (feature.blockA == feature.blockB) {
        stage.predictions.fill(Score{stage.predictions[feature.blockCount() - 1]});
        feature.blockB = (feature.blockA + 1) % feature.blockCount();
    }
    return stage;
}

/// `floor` is the score that a margin of 0 stands for before the stage. It is updated to its value after the stage.
LaneStage makeLaneStage(const CascadeStage& stage, Score& floor) {
    const auto [lowest, highest] =
        std::minmax_element(stage.predictions.begin(), stage.predictions.begin() + stage.feature.outcomes());
    const std::int64_t before = floor;
    floor = std::max(stage.rejectBelow, floor + *lowest);
    const std::int64_t shift = before - floor;

    LaneStage lanes;
    lanes.blockCount = stage.feature.blockCount();
    lanes.firstGain = static_cast<std::int16_t>(stage.predictions[0] + shift);
    for (int outcome = 1; outcome < stage.feature.outcomes(); ++outcome) {
        const auto gain = static_cast<std::uint16_t>(stage.predictions[outcome] - stage.predictions[0]);
        lanes.gainLow[outcome - 1] = static_cast<std::uint8_t>(gain);
        lanes.gainHigh[outcome - 1] = static_cast<std::uint8_t>(gain >> 8);
    }
    const std::int64_t ceiling = std::min<std::int64_t>(Lane::max(), std::int64_t{stage.acceptAbove} - floor);
    const std::int64_t headroom = *lowest + shift < Lane::min() ? -1 : ceiling - (*highest + shift);
    lanes.headroom = static_cast<std::int16_t>(std::clamp<std::int64_t>(headroom, -1, Lane::max()));
    return lanes;
}

}  // namespace

LaneProgram::LaneProgram(Cascade source) : cascade(std::move(source)), floors{0} {
    std::map<std::tuple<int, int, int, int>, int> planeIndex;
    const auto addBlock = [&](const Feature& feature, int block) {
        const int x = feature.x + block % feature.grid * feature.block.width;
        const int y = feature.y + block / feature.grid * feature.block.height;
        const SumPlane plane{feature.block, x % cascade.stride, y % cascade.stride};
        const auto [entry, isNew] = planeIndex.try_emplace(
            {plane.block.width, plane.block.height, plane.phaseX, plane.phaseY}, countOf(planes));
        if (isNew) planes.push_back(plane);
        blockPlane.push_back(entry->second);
        blockRow.push_back(y / cascade.stride);
        blockColumn.push_back(x / cascade.stride);
    };

    Score floor = 0;
    for (CascadeStage& stage : cascade.stages) {
        stage = withDistinctBlocks(stage);
        const Feature& feature = stage.feature;
        addBlock(feature, feature.blockA);
        addBlock(feature, feature.blockB);
        for (int block = 0; block < feature.blockCount(); ++block) {
            if (block != feature.blockA && block != feature.blockB) addBlock(feature, block);
        }
        stages.push_back(makeLaneStage(stage, floor));
        floors.push_back(floor);
        for (auto* entries : {&blockPlane, &blockRow, &blockColumn}) entries->resize(stages.size() * kMaxBlocks);
    }
}

}  // namespace rankface::simd
