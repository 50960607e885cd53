#include "tools/explaining/window_story.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface::explaining {
namespace {

/// How far a window's face may be from the point that was asked about, in widths of the window.
constexpr double kReach = 0.2;

std::vector<StageStory> stagesOf(const Cascade& cascade, GreyView pixels, int x, int y, Score score, int count) {
    std::vector<StageStory> stories;
    for (const CascadeStage& stage : std::span(cascade.stages).first(static_cast<std::size_t>(count))) {
        const Feature& feature = stage.feature;
        const reference::BlockValues values = reference::gridValues(pixels, x, y, feature, cascade.precision);
        const Score prediction = stage.predictions[reference::outcome(values, feature)];
        score += prediction;
        stories.push_back({.feature = feature,
                           .values = values,
                           .rankA = reference::rankOf(values, feature, feature.blockA),
                           .rankB = reference::rankOf(values, feature, feature.blockB),
                           .prediction = prediction,
                           .score = score,
                           .rejectBelow = stage.rejectBelow});
    }
    return stories;
}

/// Orders windows. One that passes beats any that is rejected, a later rejection beats an earlier one, and otherwise
/// the higher score wins.
auto meritOf(const reference::Verdict& verdict) {
    const bool passes = verdict.state != reference::Verdict::State::rejected;
    return std::tuple(passes, passes ? 0 : verdict.stagesRun, verdict.score);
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
        const double pitch = first.w / faceInWindow.w * cascade.stride;  // From window to window, in the frame.
        const auto column = static_cast<int>(std::lround((point.x - first.centreX()) / pitch));
        const auto row = static_cast<int>(std::lround((point.y - first.centreY()) / pitch));
        const Rect around{column - reach, row - reach, 2 * reach + 1, 2 * reach + 1};
        const Rect windows = clipped(around, cascade.windowsIn(level.size));
        if (windows.empty()) continue;
        GreyImage pixels(cascade.pixelsUnder(windows.size()));
        resample(frame.octaves().at(level.octave),
                 level.sampling.from(windows.x * cascade.stride, windows.y * cascade.stride), pixels.view());

        reference::Verdict best{.state = reference::Verdict::State::rejected};
        Window place;
        for (int y = 0; y < windows.height * cascade.stride; y += cascade.stride) {
            for (int x = 0; x < windows.width * cascade.stride; x += cascade.stride) {
                const reference::Verdict verdict =
                    reference::judge(cascade, pixels, x, y, level.startScore, countOf(cascade.stages));
                if (meritOf(verdict) > meritOf(best)) {
                    best = verdict;
                    place = Window{index, y, x, verdict.score};
                }
            }
        }
        const Window window{index, place.y + windows.y * cascade.stride, place.x + windows.x * cascade.stride,
                            place.score};
        const Box area = toBox({window.x, window.y, cascade.window.width, cascade.window.height});
        const Box face{window.x + faceInWindow.x, window.y + faceInWindow.y, faceInWindow.w, faceInWindow.h};
        stories.push_back({.window = window,
                           .size = cascade.window,
                           .area = boxInFrame(plan, index, area),
                           .face = boxInFrame(plan, index, face),
                           .rejected = best.state == reference::Verdict::State::rejected,
                           .stages = stagesOf(cascade, pixels, place.x, place.y, level.startScore, best.stagesRun)});
    }
    return stories;
}

}  // namespace rankface::explaining
