#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/status_text.hpp"
#include "base/text.hpp"
#include "pipeline/render/copy_report.hpp"

namespace rankface::gui {

namespace {

std::string describeSource(const Session& session) {
    const PlayedPicture& shown = session.screen.shown();
    if (!shown.picture) return "";
    const Size size = shown.picture->size();
    std::string text = fmt::format("{}   {}×{}", shortNameOf(shown), size.width, size.height);
    const float rate = session.screen.times().framesPerSecond();
    if (rate > 0 && session.player.isSetToPlay() && !shown.info.still) text += fmt::format("   {:.0f} frames/s", rate);
    const std::int64_t dropped = session.screen.lastRecord().dropped;
    if (dropped > 0) text += fmt::format(", {} dropped", dropped);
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
    if (ui.inspect.shownWhyPanel() != nullptr)
        return "Click a place, or drag a box round a face. The wheel zooms, and the right button pans.";
    if (ui.session.viewing.mask.hides()) return "Click a face to leave it visible.";
    if (ui.isIn(View::inspect))
        return "Point at a face for its pose. The wheel zooms, and dragging pans. Press F1 for the keys.";
    return "The wheel zooms. Press F1 for the keys.";
}

void drawProgressBar(std::optional<double> done) {
    if (!done) return;
    ImGui::ProgressBar(static_cast<float>(*done), {em(8), em(1)}, "");
    ImGui::SameLine();
}

void drawProgress(Document& document) {
    drawProgressBar(document.analysing() ? document.analysing() : document.exporting());
    if (document.exporting()) {
        if (ImGui::SmallButton("Cancel the export")) document.cancelExport();
        nameControl("Cancel the export");
        ImGui::SameLine();
    }
}

void drawNewsOrHint(const Interface& ui) {
    const Message news = ui.session.messages.news();
    std::vector<std::string> parts{activityOf(ui.session), news.text};
    std::erase(parts, "");
    if (parts.empty()) {
        colouredText(colour::kDim, validUtf8(hintFor(ui)));
        return;
    }
    const std::string text = validUtf8(join(parts, "   "));
    colouredText(news.severity == Severity::warning ? colour::kWarning : colour::kText, text);
    tooltip(text);  // It may be too long for the line.
}

}  // namespace

void drawStatusLine(Interface& ui) {
    if (const Review* review = ui.session.workspace.review()) drawProgress(review->document());
    const Replay& replay = ui.session.replay;
    drawProgressBar(replay.scanning() ? replay.scanning() : replay.exporting());
    drawNewsOrHint(ui);

    const std::string source = describeSource(ui.session);
    const float width = ImGui::CalcTextSize(source.c_str()).x;
    if (ImGui::GetItemRectMax().x + width + em(2) > ImGui::GetWindowWidth()) return;
    alignRight(width);
    colouredText(colour::kDim, source);
}

}  // namespace rankface::gui
