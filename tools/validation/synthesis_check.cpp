#include <fmt/core.h>

#include <cmath>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "detector/reference/reference.hpp"
#include "filters/run_length_file.hpp"
#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

using State = reference::Verdict::State;

/// The windows that survive each pass on the GPU. The last list holds all that were accepted.
std::vector<std::vector<Window>> runPasses(Rig& rig) {
    gl::GpuPasses& passes = rig.passes();
    std::vector<std::vector<Window>> lists(passes.groups().size());
    for (const gl::Atlas& atlas : rig.atlases) {
        rig.convolve(rig.picture, atlas);
        passes.begin(atlas, /*cutoff=*/true);
        for (int pass = 0; pass < countOf(lists); ++pass) {
            passes.run(pass);
            const bool isLast = pass + 1 == countOf(lists);
            const std::vector<gl::ListedWindow> listed = isLast ? passes.readAccepted() : passes.readSurvivors(pass);
            for (const gl::ListedWindow& entry : listed) {
                lists[pass].push_back(rig.locate(atlas, entry.x, entry.y, entry.score));
            }
        }
    }
    for (std::vector<Window>& list : lists) std::sort(list.begin(), list.end());
    return lists;
}

std::string texturesOf(const Rig& rig, const gl::Group& group) {
    std::set<std::string> blocks;
    for (int stage = group.firstStage; stage < group.endStage; ++stage)
        blocks.insert(sizeText(rig.cascade.stages[stage].feature.block));
    return join({blocks.begin(), blocks.end()}, " ");
}

void dumpMaps(const Rig& rig, const Image<reference::Verdict>& verdicts) {
    const auto byScore = [](const auto& a, const auto& b) { return a.score < b.score; };
    const auto [lowest, highest] = std::minmax_element(verdicts.pixels().begin(), verdicts.pixels().end(), byScore);
    GreyImage scores(verdicts.size());
    Array stages(Element::uint, {verdicts.width(), verdicts.height()});
    const std::span<std::uint32_t> stageOf = stages.edit<std::uint32_t>();
    for (std::size_t index = 0; index < stageOf.size(); ++index) {
        const reference::Verdict& verdict = verdicts.pixels()[index];
        const double share = (1.0 * verdict.score - lowest->score) / (1.0 + highest->score - lowest->score);
        scores.view().pixels[index] = static_cast<std::uint8_t>(255 * std::sqrt(share));
        const int stage = verdict.state == State::rejected ? verdict.stagesRun - 1 : countOf(rig.cascade.stages);
        stageOf[index] = static_cast<std::uint32_t>(stage);
    }
    rig.dump("score-map", scores);
    writeFile(rig.dumpFolder / "stage-of-rejection.rle", encodeRunLengthFile(stages));
}

}  // namespace

void checkSynthesis(Rig& rig, Section& section) {
    const int stageCount = countOf(rig.cascade.stages);
    Image<reference::Verdict> verdicts(rig.cascade.windowsIn(rig.picture.size()));
    for (int y = 0; y < verdicts.height(); ++y) {
        for (int x = 0; x < verdicts.width(); ++x)
            verdicts.at(x, y) = reference::judge(rig.cascade, rig.picture, x, y, 0, stageCount);
    }
    if (!rig.dumpFolder.empty()) dumpMaps(rig, verdicts);

    const std::vector<std::vector<Window>> lists = runPasses(rig);
    for (int pass = 0; pass < countOf(lists); ++pass) {
        const gl::Group& group = rig.passes().groups()[pass];
        std::vector<Window> expected;
        for (int y = 0; y < verdicts.height(); ++y) {
            for (int x = 0; x < verdicts.width(); ++x) {
                const reference::Verdict& verdict = verdicts.at(x, y);
                if (group.endStage == stageCount && verdict.state != State::rejected)
                    expected.push_back({.level = 0, .y = y, .x = x, .score = verdict.score});
                if (verdict.stagesRun > group.endStage) {
                    const Score soFar = reference::judge(rig.cascade, rig.picture, x, y, 0, group.endStage).score;
                    expected.push_back({.level = 0, .y = y, .x = x, .score = soFar});
                }
            }
        }
        const std::string difference = firstDifference(lists[pass], expected);
        section.rows.push_back({{"group", pass},
                                {"classifiers", fmt::format("{}-{}", group.firstStage, group.endStage - 1)},
                                {"textures", texturesOf(rig, group)},
                                {"windows out", countOf(lists[pass])},
                                {"equal to the reference", difference.empty()}});
        if (!difference.empty()) section.fallShort(fmt::format("group {}: {}", pass, difference));
    }
}

}  // namespace rankface::validation
