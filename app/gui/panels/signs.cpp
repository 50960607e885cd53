#include "app/gui/panels/picture_view.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

void drawLegend(ImDrawList& list, ImVec2 bottomLeft, int stages) {
    constexpr int kSteps = 32;
    const float width = em(17);
    const ImVec2 corner{bottomLeft.x + em(0.5F), bottomLeft.y - em(3.7F)};
    list.AddRectFilled({bottomLeft.x, corner.y - em(0.4F)}, {corner.x + width + em(0.5F), bottomLeft.y}, colour::kShade,
                       em(0.25F));
    list.AddText(corner, IM_COL32_WHITE, "The stage that rejects a window");
    const auto across = [&](double share) { return corner.x + width * static_cast<float>(share); };
    for (int step = 0; step <= kSteps; ++step) {
        const Rgba shade = heatColour(1.0 * step / kSteps);
        list.AddRectFilled({across(1.0 * step / (kSteps + 1)), corner.y + em(1.3F)},
                           {across((step + 1.0) / (kSteps + 1)), corner.y + em(2.1F)},
                           IM_COL32(shade.r, shade.g, shade.b, 255));
    }
    for (const double share : {0.0, 0.33, 0.66, 1.0}) {
        const std::string text = share < 1 ? fmt::format("{:.0f}", std::pow(stages + 1, share)) : "none";
        list.AddText(
            {across(share) - static_cast<float>(share) * ImGui::CalcTextSize(text.c_str()).x, corner.y + em(2.3F)},
            colour::kDim, text.c_str());
    }
}

std::string faceCount(const AnalysedPicture& analysis) {
    const std::size_t hidden = analysis.masks.faces.size() + analysis.masks.areas.size();
    std::string all = counted(countOf(analysis.faces), "face");
    if (!analysis.style.hides() || analysis.faces.empty()) return all;
    return hidden >= analysis.faces.size() ? all + " hidden" : fmt::format("{} of {} hidden", hidden, all);
}

}  // namespace

void drawSigns(const Session& session, ImVec2 corner, ImVec2 room, bool bare) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float inset = em(0.7F);
    const ImVec2 far{corner.x + room.x, corner.y + room.y};
    std::vector<std::string> leaving;
    if (session.recording())
        leaving.push_back("RECORDING  " + pipeline::clockTime(std::floor(session.secondsRecorded())));
    if (!session.viewing.sendTo.empty())
        leaving.push_back(fmt::format("SENDING, {} behind", counted(session.detectorStatus.sendingDelay, "frame")));
    if (!leaving.empty()) {
        leaving.emplace_back(session.viewing.mask.hides() ? "FACES HIDDEN" : "FACES SHOWING");
        list.AddRect(corner, far, colour::kRecording, 0, 0, em(0.5F));
        drawBadge(list, {far.x - inset, corner.y + inset}, {1, 0}, withIcon(icon::kRecord, join(leaving, "    ")),
                  colour::kRecording);
    }
    if (!session.problem().empty())
        drawBadge(list, {corner.x + room.x / 2, far.y - inset}, {0.5F, 1},
                  validUtf8(session.problem()) + "   (Esc closes this)", colour::kProblem, room.x - em(4));
    if (bare) return;

    const AnalysedPicture& analysis = *session.analysis;
    const ImVec2 middle{corner.x + room.x / 2, corner.y + room.y / 2};
    if (!session.shown().picture) {
        drawBadge(list, middle, {0.5F, 0.5F},
                  session.activity().empty() ? "Drop a video, a photo or a folder here" : session.activity(), 0);
    } else if (analysis.covered) {
        drawBadge(list, middle, {0.5F, 0.5F}, "Covered until the analysis has come this far", colour::kGroove);
    } else if (analysis.shown.source == session.shown().source) {
        const std::string& caption = analysis.insight.caption;
        drawBadge(list, {corner.x + inset, corner.y + inset}, {0, 0}, caption.empty() ? faceCount(analysis) : caption,
                  colour::kShade);
    }
    if (!analysis.insight.heat.empty()) drawLegend(list, {corner.x + inset, far.y - inset}, analysis.insight.stages);
}

}  // namespace rankface::gui
