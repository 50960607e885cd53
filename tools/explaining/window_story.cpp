#include "tools/explaining/window_story.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface::explaining {
namespace {

/// How far a window may be from the point, in its own widths.
constexpr double kReach = 0.2;

std::vector<StageStory> stagesOf(const Cascade& cascade, GreyView pixels, int x, int y, Score score, int count) {
    std::vector<StageStory> stories;
    for (const CascadeStage& stage : std::span(cascade.stages).first(static_cast<std::size_t>(count))) {
        const Feature& feature = stage.feature;
        const reference::BlockValues values = reference::gridValues(pixels, x, y, feature, cascade.precision);
        const Score prediction = stage.predictions[reference::outcome(values, feature)];
        stories.push_back({feature, values, reference::rankOf(values, feature, feature.blockA),
                           reference::rankOf(values, feature, feature.blockB), prediction, score += prediction,
                           stage.rejectBelow});
    }
    return stories;
}

}  // namespace

std::vector<WindowStory> bestWindowsAt(Frame& frame, const Method& method, const ScanPlan& plan, FacePoint point) {
    const Cascade cascade(method.classifier);
    const Box faceInWindow = stretchedBox(method.classifier.faceBox, cascade.window.width, cascade.window.height);
    const int reach = static_cast<int>(kReach * cascade.window.width / cascade.stride);
    std::vector<WindowStory> stories;
    for (int index = 0; index < countOf(plan.levels); ++index) {
        const Level& level = plan.levels[index];
        const Box first = boxInFrame(plan, index, faceInWindow);
        const double pitch = first.w / faceInWindow.w * cascade.stride;
        const auto nearest = [&](double distance) { return static_cast<int>(std::lround(distance / pitch)); };
        const Rect windows = clipped({nearest(point.x - first.centreX()) - reach,
                                      nearest(point.y - first.centreY()) - reach, 2 * reach + 1, 2 * reach + 1},
                                     cascade.windowsIn(level.size));
        if (windows.empty()) continue;
        GreyImage pixels(cascade.pixelsUnder(windows.size()));
        resample(frame.octaves().at(level.octave),
                 level.sampling.from(windows.x * cascade.stride, windows.y * cascade.stride), pixels.view());

        const auto merit = [](const reference::Verdict& verdict) {
            const bool lives = verdict.state != reference::Verdict::State::rejected;
            return std::tuple(lives, lives ? 0 : verdict.stagesRun, verdict.score);
        };
        reference::Verdict best{.state = reference::Verdict::State::rejected};
        Window place;
        for (int y = 0; y < windows.height * cascade.stride; y += cascade.stride) {
            for (int x = 0; x < windows.width * cascade.stride; x += cascade.stride) {
                const reference::Verdict verdict =
                    reference::judge(cascade, pixels, x, y, level.startScore, countOf(cascade.stages));
                if (merit(verdict) > merit(best)) {
                    best = verdict;
                    place = Window{index, y, x, verdict.score};
                }
            }
        }
        const Window window{index, place.y + windows.y * cascade.stride, place.x + windows.x * cascade.stride,
                            place.score};
        stories.push_back(
            {window, cascade.window,
             boxInFrame(plan, index, toBox({window.x, window.y, cascade.window.width, cascade.window.height})),
             boxInFrame(plan, index,
                        {window.x + faceInWindow.x, window.y + faceInWindow.y, faceInWindow.w, faceInWindow.h}),
             best.state == reference::Verdict::State::rejected,
             stagesOf(cascade, pixels, place.x, place.y, level.startScore, best.stagesRun)});
    }
    return stories;
}

}  // namespace rankface::explaining
