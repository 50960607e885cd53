#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"
#include "pipeline/render/copy_report.hpp"

namespace rankface::gui {
namespace {

std::string describeSource(Session& session) {
    const PlayedPicture& shown = session.shown();
    if (!shown.picture) return "";
    std::string text = fmt::format(
        "{}   {}×{}", shown.info.isLive() ? shown.name : std::filesystem::path(shown.name).filename().string(),
        shown.picture->size().width, shown.picture->size().height);
    if (const float interval = session.histories["interval"].mean();
        interval > 0 && session.playerStatus.playing && !shown.info.still)
        text += fmt::format("   {:.0f} frames/s", 1000 / interval);
    if (session.detectorStatus.dropped > 0) text += fmt::format(", {} dropped", session.detectorStatus.dropped);
    return validUtf8(text);
}

/// What a user can do now, for when there is nothing else to say.
std::string hintFor(const Interface& ui) {
    if (const Review* review = ui.review()) {
        if (review->joining) return "Click the person to join with, or press Esc.";
        if (const std::optional<int> place = review->place())
            return pipeline::describe(review->places()[*place].doubt) + " Hold F4 to see the original.";
        return "Click a face to keep or hide it. Drag a box around one that was missed. Changes are saved as you work.";
    }
    if (ui.showsWhy) return "Click a place, or drag a box round a face. The wheel zooms, and the right button pans.";
    if (ui.session.viewing.mask.hides()) return "Click a face to leave it visible.";
    return ui.isIn(View::inspect)
               ? "Point at a face for its pose. The wheel zooms, and dragging pans. Press F1 for the keys."
               : "The wheel zooms. Press F1 for the keys.";
}

}  // namespace

void drawStatusLine(Interface& ui) {
    Session& session = ui.session;
    if (session.review) {
        Document& document = session.review->document();
        if (const std::optional<double> done = document.analysing() ? document.analysing() : document.exporting()) {
            ImGui::ProgressBar(static_cast<float>(*done), {em(8), em(1)}, "");
            ImGui::SameLine();
        }
        if (document.exporting()) {
            if (ImGui::SmallButton("Cancel the export")) document.cancelExport();
            ImGui::SameLine();
        }
    }
    std::vector<std::string> news{session.activity(), session.notice()};
    std::erase(news, "");
    const std::string message = validUtf8(news.empty() ? hintFor(ui) : join(news, "   "));
    if (news.empty()) {
        ImGui::TextDisabled("%s", message.c_str());
    } else {
        ImGui::TextUnformatted(message.c_str());
    }
    if (!news.empty()) tooltip(message);

    const std::string source = describeSource(session);
    const float width = ImGui::CalcTextSize(source.c_str()).x;
    if (ImGui::GetItemRectMax().x + width + em(2) > ImGui::GetWindowWidth()) return;
    alignRight(width);
    ImGui::TextDisabled("%s", source.c_str());
}

}  // namespace rankface::gui
