#include "detector/faces/geometry.hpp"
#include "tests/support/support.hpp"
#include "tools/explaining/window_story.hpp"

namespace rankface::test {
namespace {

/// Computes a stage again from the pixels of a whole level, by the definition of the feature, and compares.
void expectTrueStage(const explaining::StageStory& told, const CascadeStage& stage, GreyView level, Window window,
                     int precision) {
    const Feature& feature = stage.feature;
    std::vector<int> values;
    for (int block = 0; block < feature.blockCount(); ++block) {
        const int left = window.x + feature.x + block % feature.grid * feature.block.width;
        const int top = window.y + feature.y + block / feature.grid * feature.block.height;
        values.push_back(reference::blockValue(level, left, top, feature.block, precision));
        EXPECT_EQ(told.values.at(block), values.back());
    }
    const auto rankOf = [&](int block) {
        return std::ranges::count_if(values, [&](int value) { return value < values[block]; });
    };
    EXPECT_EQ(told.rankA, rankOf(feature.blockA));
    EXPECT_EQ(told.rankB, rankOf(feature.blockB));
    EXPECT_EQ(told.prediction, stage.predictions.at(told.rankA - told.rankB + feature.blockCount() - 1));
    EXPECT_EQ(told.rejectBelow, stage.rejectBelow);
}

TEST(WindowStories, EveryNumberIsTheReferences) {
    const MethodPtr method = Method::of(Model::builtIn(), {.verify = false});
    const Cascade cascade(method->classifier);
    Frame frame(portrait());
    const ScanPlan plan = planScan({.region = {0, 0, 512, 512}, .firstScale = 2.5}, cascade.window);
    const std::vector<Window> accepted = reference::makeScanner(cascade)->scan(frame, plan);
    std::vector<bool> wasRejected;
    for (const FacePoint point : {FacePoint{224, 122}, {400, 300}, {30, 490}}) {
        for (const explaining::WindowStory& story : explaining::bestWindowsAt(frame, *method, plan, point)) {
            const Window& window = story.window;
            const Level& level = plan.levels[window.level];
            const GreyImage pixels = reference::renderLevel(portrait(), level);
            for (int stage = 0; stage < countOf(story.stages); ++stage) {
                expectTrueStage(story.stages[stage], cascade.stages[stage], pixels, window, cascade.precision);
                EXPECT_EQ(story.stages[stage].score,
                          reference::judge(cascade, pixels, window.x, window.y, level.startScore, stage + 1).score);
            }
            EXPECT_EQ(story.rejected, story.stages.back().score < story.stages.back().rejectBelow);
            EXPECT_EQ(std::ranges::count(accepted, window), story.rejected ? 0 : 1);
            EXPECT_TRUE(holdsCentre(story.face, {point.x, point.y, 0, 0}));
            wasRejected.push_back(story.rejected);
        }
    }
    EXPECT_THAT(wasRejected, testing::Contains(true));
    EXPECT_THAT(wasRejected, testing::Contains(false));
}

}  // namespace
}  // namespace rankface::test
