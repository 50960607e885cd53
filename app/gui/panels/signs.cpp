#include "app/gui/panels/signs.hpp"

#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/status_text.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

constexpr float kSignInset = 0.7F;

void drawLegend(ImDrawList& list, ImVec2 bottomLeft, int stages) {
    constexpr int kSteps = 32;
    const float width = em(17);
    const ImVec2 corner{bottomLeft.x + em(0.5F), bottomLeft.y - em(3.7F)};
    list.AddRectFilled({bottomLeft.x, corner.y - em(0.4F)}, {corner.x + width + em(0.5F), bottomLeft.y}, colour::kShade,
                       em(0.25F));
    list.AddText(corner, IM_COL32_WHITE, "The stage that rejects a window");
    const auto xOf = [&](double share) { return corner.x + width * static_cast<float>(share); };
    for (int step = 0; step <= kSteps; ++step) {
        const Rgba shade = heatColour(1.0 * step / kSteps);
        list.AddRectFilled({xOf(1.0 * step / (kSteps + 1)), corner.y + em(1.3F)},
                           {xOf((step + 1.0) / (kSteps + 1)), corner.y + em(2.1F)},
                           IM_COL32(shade.r, shade.g, shade.b, 255));
    }
    for (const double share : {0.0, 0.33, 0.66, 1.0}) {
        const std::string text = share < 1 ? fmt::format("{:.0f}", std::pow(stages + 1, share)) : "none";
        list.AddText(
            {xOf(share) - static_cast<float>(share) * ImGui::CalcTextSize(text.c_str()).x, corner.y + em(2.3F)},
            colour::kDim, text.c_str());
    }
}

std::string faceCount(const AnalysedPicture& analysis) {
    std::string all = counted(countOf(analysis.faces), "face");
    if (!analysis.style.hides() || analysis.faces.empty()) return all;
    if (analysis.hiddenCount() >= countOf(analysis.faces)) return all + " hidden";
    return fmt::format("{} of {} hidden", analysis.hiddenCount(), all);
}

/// Empty unless the picture is being recorded or sent.
std::string outputSign(const Session& session) {
    const FrameRecord& record = session.screen.lastRecord();
    std::vector<std::string> parts;
    if (session.outputs.isRecording())
        parts.push_back("RECORDING  " + pipeline::clockTime(std::floor(record.secondsRecorded)));
    if (session.outputs.isSending())
        parts.push_back(fmt::format("SENDING, {} behind", counted(record.sendingDelay, "frame")));
    if (!parts.empty()) parts.emplace_back(session.viewing.mask.hides() ? "FACES HIDDEN" : "FACES SHOWING");
    return join(parts, "    ");
}

}  // namespace

void drawAlerts(const Session& session, ImVec2 corner, ImVec2 far) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float inset = em(kSignInset);
    if (const std::string sign = outputSign(session); !sign.empty()) {
        list.AddRect(corner, far, colour::kRecording, 0, 0, em(0.5F));
        drawBadge(list, {far.x - inset, corner.y + inset}, {1, 0}, withIcon(icon::kRecord, sign), colour::kRecording);
    }
    if (const std::string problem = session.messages.problem(); !problem.empty()) {
        drawBadge(list, {(corner.x + far.x) / 2, far.y - inset}, {0.5F, 1}, validUtf8(problem) + "   (Esc closes this)",
                  colour::kProblem, far.x - corner.x - em(4));
    }
}

void drawCaptions(const Session& session, ImVec2 corner, ImVec2 far) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float inset = em(kSignInset);
    const AnalysedPicture& analysis = session.analysis();
    const Insight& insight = analysis.details.insight;
    const PlayedPicture& shown = session.screen.shown();
    const ImVec2 middle{(corner.x + far.x) / 2, (corner.y + far.y) / 2};
    const bool showsCaption = analysis.style.kind != MaskKind::none || session.viewing.inspecting;
    if (!shown.picture) {
        const std::string activity = activityOf(session);
        drawBadge(list, middle, {0.5F, 0.5F}, activity.empty() ? "Drop a video, a photo or a folder here" : activity,
                  0);
    } else if (analysis.covered) {
        drawBadge(list, middle, {0.5F, 0.5F}, "Covered until the analysis has come this far", colour::kGroove);
    } else if (analysis.played.source == shown.source && showsCaption) {
        const std::string caption = insight.caption.empty() ? faceCount(analysis) : insight.caption;
        drawBadge(list, {corner.x + inset, corner.y + inset}, {0, 0}, caption, colour::kShade);
    }
    if (!insight.heat.empty()) drawLegend(list, {corner.x + inset, far.y - inset}, insight.stages);
}

void drawSearchBadge(Session& session, ImVec2 corner) {
    // Hiding does not search with these settings, and Inspect shows them all.
    const std::string altered = alteredSearchOf(session);
    if (altered.empty() || session.settings.view != View::live || session.viewing.mask.hides()) return;
    // A child window gets the mouse before the picture under it does.
    const std::string words = altered + "   Reset";
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 size{ImGui::CalcTextSize(words.c_str()).x + 2 * padding.x, ImGui::GetFrameHeight()};
    ImGui::SetCursorScreenPos({corner.x + em(kSignInset), corner.y + em(kSignInset + 2)});
    ImGui::BeginChild("search", size, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground);
    if (litButton(words + "###Reset the search", colour::kAccent)) session.resetSearch();
    tooltip("Go back to the built-in model, without filters");
    ImGui::EndChild();
}

}  // namespace rankface::gui
