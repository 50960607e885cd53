#include "app/gui/panels/why_panel.hpp"

#include "app/gui/panels/face_marks.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::gui {
namespace {

using explaining::StageStory;
using explaining::WindowStory;

std::string fateOf(const WindowStory& story) {
    return story.rejected ? fmt::format("{:.0f} px: rejected at stage {}", story.face.w, story.stages.size() - 1)
                          : fmt::format("{:.0f} px: accepted with {:.2f}", story.face.w, toReal(story.window.score));
}

/// The colour of one of the two blocks whose ranks are compared, and 0 for any other.
ImU32 colourOf(const Feature& feature, int block) {
    if (block == feature.blockA) return colour::kBlockA;
    return block == feature.blockB ? colour::kBlockB : 0;
}

/// The block values in their grid, and beside it what follows from them.
void drawNumbers(const StageStory& stage) {
    const Feature& feature = stage.feature;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 cell{em(8.4F) / static_cast<float>(feature.grid), em(6.6F) / static_cast<float>(feature.grid)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int block = 0; block < feature.blockCount(); ++block) {
        const auto [row, column] = std::div(block, feature.grid);
        const ImVec2 at{corner.x + static_cast<float>(column) * cell.x, corner.y + static_cast<float>(row) * cell.y};
        const ImVec2 far{at.x + cell.x - 2, at.y + cell.y - 2};
        list.AddRectFilled(at, far, colour::kGroove);
        if (const ImU32 shade = colourOf(feature, block); shade != 0) list.AddRect(at, far, shade, 0, 0, em(0.12F));
        drawBadge(list, {(at.x + far.x) / 2, (at.y + far.y) / 2}, {0.5F, 0.5F}, std::to_string(stage.values.at(block)),
                  0);
    }
    ImGui::Dummy({em(8.4F), em(6.6F)});
    ImGui::SameLine();
    ImGui::BeginGroup();
    colouredText(colour::kBlockA, fmt::format("rank A  {}", stage.rankA));
    colouredText(colour::kBlockB, fmt::format("rank B  {}", stage.rankB));
    ImGui::Text("A - B = %d", stage.rankA - stage.rankB);
    ImGui::Text("adds %+.3f", toReal(stage.prediction));
    ImGui::Text("score %.3f", toReal(stage.score));
    ImGui::EndGroup();
}

}  // namespace

const WindowStory* WhyPanel::chosenIn(const Answer& answer) const {
    if (window_ >= countOf(answer.windows)) return nullptr;
    const WindowStory& story = answer.windows[window_];
    return stage_ < countOf(story.stages) ? &story : nullptr;
}

void WhyPanel::drawPlot(const WindowStory& story) {
    // A stage that rejects nothing has a threshold far below any score, which would flatten the plot.
    const auto thresholdOf = [](const StageStory& stage) {
        return stage.rejectBelow > toFixed(-1000) ? std::optional(toReal(stage.rejectBelow)) : std::nullopt;
    };
    double lowest = 0;
    double highest = 0.1;
    for (const StageStory& stage : story.stages) {
        lowest = std::min({lowest, toReal(stage.score), thresholdOf(stage).value_or(0)});
        highest = std::max({highest, toReal(stage.score), thresholdOf(stage).value_or(0)});
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(em(6), ImGui::GetContentRegionAvail().x), em(7.5F)};
    clickArea("Running score", size);
    const ImVec2 from{corner.x + em(2.6F), corner.y + em(0.5F)};
    const ImVec2 to{corner.x + size.x - em(0.5F), corner.y + size.y - em(1.5F)};
    const int last = countOf(story.stages) - 1;
    const auto at = [&](int stage, double score) {
        return ImVec2(std::lerp(from.x, to.x, static_cast<float>(stage) / static_cast<float>(std::max(last, 1))),
                      std::lerp(to.y, from.y, static_cast<float>((score - lowest) / (highest - lowest))));
    };
    if (ImGui::IsItemActive()) {
        const auto share = static_cast<float>(shareBetween(ImGui::GetIO().MousePos.x, from.x, to.x));
        stage_ = static_cast<int>(std::lround(share * static_cast<float>(last)));
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, to, colour::kGroove);
    list.AddLine(at(stage_, lowest), at(stage_, highest), colour::kDim);
    for (int stage = 0; stage <= last; ++stage) {
        const int before = std::max(stage - 1, 0);
        const StageStory& now = story.stages[stage];
        list.AddLine(at(before, toReal(story.stages[before].score)), at(stage, toReal(now.score)), colour::kHidden,
                     em(0.12F));
        if (const std::optional<double> threshold = thresholdOf(now))
            list.AddCircleFilled(at(stage, *threshold), em(0.1F), colour::kKept);
    }
    if (story.rejected)
        list.AddCircle(at(last, toReal(story.window.score)), em(0.35F), colour::kRecording, 0, em(0.12F));
    drawBadge(list, from, {1, 0.4F}, fmt::format("{:.1f}", highest), 0);
    drawBadge(list, {from.x, to.y}, {1, 0.6F}, fmt::format("{:.1f}", lowest), 0);
    drawBadge(list, {from.x - em(0.5F), to.y}, {0, 0}, "stage 0", 0);
    drawBadge(list, {to.x + em(0.5F), to.y}, {1, 0}, std::to_string(last), 0);
    colouredText(colour::kHidden, "running score");
    ImGui::SameLine();
    colouredText(colour::kKept, " rejected below");
}

void WhyPanel::draw(Session& session) {
    const Answer& answer = session.analysis().details.answer;
    if (answer.miss) {
        wrappedText(printable(answer.miss->sentence));
        if (answer.miss->remedy && button("Use that setting")) {
            for (const auto& [name, value] : answer.miss->remedy.value_or(NamedOptions()))
                session.settings.detection.set(name, value);
            session.detector.apply();
        }
    } else {
        dimText(
            "Drag a box round a face to learn why it was missed. Click a place to see the cascade's windows there.");
    }
    if (session.viewing.mask.hides()) dimText("Faces are hidden, so all this is made of the masked picture.");
    if (answer.windows.empty()) return;

    // A new place starts with the window that got farthest, at its last stage.
    if (point_ != answer.point || chosenIn(answer) == nullptr) {
        point_ = answer.point;
        const auto merit = [](const WindowStory& story) {
            return std::tuple(!story.rejected, story.stages.size(), story.window.score);
        };
        window_ = static_cast<int>(std::ranges::max_element(answer.windows, {}, merit) - answer.windows.begin());
        stage_ = countOf(answer.windows[window_].stages) - 1;
    }
    heading(answer.cascadeRuns ? "The cascade's best window of each size"
                               : "The best windows of the cascade, which this preset does not run");
    const float rowsInSight = std::min(4.5F, static_cast<float>(answer.windows.size()));
    ImGui::BeginChild("windows", {0, rowsInSight * ImGui::GetTextLineHeightWithSpacing()});
    for (int index = 0; index < countOf(answer.windows); ++index) {
        if (listEntry(fmt::format("{}###Window {}", fateOf(answer.windows[index]), index + 1), index == window_)) {
            window_ = index;
            stage_ = countOf(answer.windows[index].stages) - 1;
        }
    }
    ImGui::EndChild();
    const WindowStory& story = answer.windows[window_];
    drawPlot(story);
    ImGui::SliderInt("Stage", &stage_, 0, countOf(story.stages) - 1, "%d", ImGuiSliderFlags_AlwaysClamp);
    nameControl("Stage");
    drawNumbers(story.stages[stage_]);
}

void WhyPanel::drawOverPicture(Session& session, const Placement& place, Size picture) const {
    const ImGuiIO& io = ImGui::GetIO();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    const Box dragged =
        spannedBy(place.inPicture(io.MouseClickedPos[ImGuiMouseButton_Left]), place.inPicture(io.MousePos));
    const bool isBox = std::min(dragged.w, dragged.h) * place.scale > em(0.3F);
    if (released && holdsCentre(toBox({0, 0, picture.width, picture.height}), dragged))
        session.ask({.point = FacePoint{dragged.centreX(), dragged.centreY()},
                     .box = isBox ? std::optional(dragged) : std::nullopt});
    const bool isDragging = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (const std::optional<Box> box = isDragging ? dragged : session.viewing.question.box)
        drawOutline(list, {*box}, place, colour::kDoubt, em(0.12F));

    const WindowStory* story = chosenIn(session.analysis().details.answer);
    if (story == nullptr) return;
    drawOutline(list, {story->area}, place, IM_COL32_WHITE, 1);
    const Feature& feature = story->stages[stage_].feature;
    const double scaleX = story->area.w / story->size.width;
    const double scaleY = story->area.h / story->size.height;
    for (const bool marked : {false, true}) {  // The two blocks that are compared are drawn last, to lie on top.
        for (int block = 0; block < feature.blockCount(); ++block) {
            const auto [row, column] = std::div(block, feature.grid);
            const Box area{story->area.x + (feature.x + column * feature.block.width) * scaleX,
                           story->area.y + (feature.y + row * feature.block.height) * scaleY,
                           feature.block.width * scaleX, feature.block.height * scaleY};
            if (const ImU32 shade = colourOf(feature, block); marked == (shade != 0))
                drawOutline(list, {area}, place, marked ? shade : IM_COL32_WHITE, marked ? em(0.18F) : 1);
        }
    }
}

}  // namespace rankface::gui
