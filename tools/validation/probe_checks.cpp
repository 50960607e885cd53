#include <fmt/core.h>

#include <cmath>
#include <set>

#include "detector/reference/reference.hpp"
#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

/// The first stage of each group, and the first with each shape of feature.
std::set<int> stagesToProbe(Rig& rig) {
    std::set<int> stages;
    for (const gl::Group& group : rig.passes().groups()) stages.insert(group.firstStage);
    std::set<std::tuple<int, int, int>> shapes;
    for (int stage = 0; stage < countOf(rig.cascade.stages); ++stage) {
        const Feature& feature = rig.cascade.stages[stage].feature;
        if (shapes.emplace(feature.block.width, feature.block.height, feature.grid).second) stages.insert(stage);
    }
    return stages;
}

/// Counts one kind of error, and remembers the first in the picture's order, whatever order the GPU worked in.
class ErrorCount {
public:
    template <typename Describe>
    void add(int stage, const Window& window, Describe describe) {
        ++count_;
        const std::tuple place(stage, window.y, window.x);
        if (count_ == 1 || place < firstPlace_) {
            firstPlace_ = place;
            first_ = fmt::format("stage {}: first difference at ({}, {}): {}", stage, window.x, window.y, describe());
        }
    }

    void report(const char* name, Section& section) const {
        section.facts.push_back({name, count_});
        if (count_ > 0) section.fallShort(first_);
    }

private:
    std::int64_t count_ = 0;
    std::tuple<int, int, int> firstPlace_;
    std::string first_;
};

/// A probe is the GPU's record of how it ran one stage on one window. This compares probes with the reference.
struct ProbeTally {
    std::int64_t probes = 0;
    Differences inputs;
    ErrorCount wrongInputs;
    ErrorCount wrongSlices;
    ErrorCount wrongPositions;
    ErrorCount wrongUnpacking;
    ErrorCount wrongRanks;
    std::set<std::pair<int, int>> slicesSeen;

    /// `slices` are the texture's block sums for this stage's block size, one slice for each shift.
    void add(const Rig& rig, int stage, const gl::Probe& probe, const std::vector<Image<std::uint16_t>>& slices) {
        ++probes;
        const CascadeStage& expected = rig.cascade.stages[stage];
        const Feature& feature = expected.feature;
        const Size block = feature.block;
        const gl::Kernel& kernel = rig.plan.kernelFor(block);
        const Window window = rig.locate(rig.atlases.front(), probe.x, probe.y);
        const auto [column, shiftX] = std::div(probe.x + feature.x, block.width);
        const auto [row, shiftY] = std::div(probe.y + feature.y, block.height);

        slicesSeen.emplace(kernel.volume, probe.slice);
        if (const int slice = kernel.sliceOf(shiftX, shiftY); probe.slice != slice)
            wrongSlices.add(stage, window, [&] { return fmt::format("slice {}, not {}", probe.slice, slice); });
        if (probe.column != column || probe.row != row)
            wrongPositions.add(stage, window,
                               [&] { return fmt::format("the grid is at sum ({}, {})", probe.column, probe.row); });

        reference::BlockValues values{};
        for (int index = 0; index < feature.blockCount(); ++index) {
            const auto [gridY, gridX] = std::div(index, feature.grid);
            const int value = probe.values[gridY][gridX];
            values[index] = value;
            const int left = window.x + feature.x + gridX * block.width;
            const int top = window.y + feature.y + gridY * block.height;
            const double difference = rig.differenceFromMean(value, rig.picture, left, top, block);
            inputs.add(difference);
            if (std::abs(difference) > rig.allowedDifference())
                wrongInputs.add(stage, window,
                                [&] { return fmt::format("block {} is off by {:.4g}", index, difference); });
            if (value != slices[shiftY * block.width + shiftX].at(column + gridX, row + gridY)) {
                wrongUnpacking.add(stage, window,
                                   [&] { return fmt::format("block {} is not what the texture holds", index); });
            }
        }
        const int outcome = reference::outcome(values, feature);
        if (probe.outcome != outcome || probe.prediction != expected.predictions[outcome]) {
            wrongRanks.add(stage, window, [&] {
                return fmt::format("table entry {} ({:.4f}), not {} ({:.4f})", probe.outcome, toReal(probe.prediction),
                                   outcome, toReal(expected.predictions[outcome]));
            });
        }
    }
};

}  // namespace

void checkProbes(Rig& rig, Section& inputs, Section& slices, Section& sampling) {
    const gl::Atlas& atlas = rig.atlases.front();
    const std::set<int> stages = stagesToProbe(rig);
    rig.convolve(rig.picture, atlas);
    rig.passes().begin(atlas, /*cutoff=*/false);
    rig.passes().run(0);
    ProbeTally tally;
    for (const int stage : stages) {
        const gl::Kernel& kernel = rig.plan.kernelFor(rig.cascade.stages[stage].feature.block);
        std::vector<Image<std::uint16_t>> held;
        held.reserve(static_cast<std::size_t>(kernel.block.area()));
        for (int shift = 0; shift < kernel.block.area(); ++shift)
            held.push_back(rig.sums.readSlice(kernel, shift % kernel.block.width, shift / kernel.block.width));
        rig.sums.bind();
        const std::vector<gl::Probe> probes = rig.passes().probe(stage);
        for (const gl::Probe& probe : probes) tally.add(rig, stage, probe, held);
        if (!probes.empty()) continue;
        for (Section* section : {&inputs, &slices, &sampling})
            section->fallShort(fmt::format("stage {}: the probe saw no window", stage));
    }

    inputs.facts.push_back({"stages probed", countOf(stages)});
    tally.inputs.appendTo(inputs);
    tally.wrongInputs.report("values out of bounds", inputs);
    slices.facts = {{"window positions", tally.probes / countOf(stages)}, {"slices chosen", countOf(tally.slicesSeen)}};
    tally.wrongSlices.report("slice errors", slices);
    sampling.facts.push_back({"features sampled", tally.probes});
    tally.wrongPositions.report("grid position errors", sampling);
    tally.wrongUnpacking.report("unpacking errors", sampling);
    tally.wrongRanks.report("rank errors", sampling);
}

}  // namespace rankface::validation
