#include "app/gui/panels/toolbar.hpp"
#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

namespace {

// The gaps between buttons, in lines of text.
constexpr float kJoined = 0.12F;
constexpr float kApart = 0.4F;
constexpr float kFarApart = 1.5F;

/// A narrow window has the icons alone.
bool isNarrow() {
    return ImGui::GetWindowWidth() < em(80) && hasIcons();
}

void tool(Interface& ui, const char* action, ButtonLook look, float gapAfter) {
    if (isNarrow() && look.icon != nullptr) look.words.clear();
    actionButton(ui, action, look);
    ImGui::SameLine(0, em(gapAfter));
}

void drawCameraButton(Session& session) {
    if (ImGui::Button(withIcon(icon::kCamera, isNarrow() ? "" : "Camera").c_str())) ImGui::OpenPopup("cameras");
    nameControl("Camera");
    tooltip("Choose a camera and its mode");
    if (!ImGui::BeginPopup("cameras")) return;
    closeOnEscape();
    drawCameraEntries(session);
    ImGui::EndPopup();
}

void drawMaskButtons(Interface& ui) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Faces");
    ImGui::SameLine();
    if (!ui.isIn(View::review)) {
        tool(ui, "Leave faces as they are", {.words = "Clean"}, kJoined);
        tool(ui, "Mark faces with boxes", {.words = "Boxes"}, kJoined);
        tool(ui, "Mark faces with points", {.words = "Points"}, kJoined);
    }
    tool(ui, "Hide faces with a blur", {.words = "Blur"}, kJoined);
    tool(ui, "Hide faces with a mosaic", {.words = "Mosaic"}, kJoined);
    tool(ui, "Hide faces with one colour", {.words = "Solid"}, kFarApart);
}

void drawRightGroup(Interface& ui) {
    if (ui.isIn(View::review)) {
        tool(ui, "Undo", {.icon = icon::kUndo, .words = "Undo"}, kJoined);
        tool(ui, "Redo", {.icon = icon::kRedo, .words = "Redo"}, kApart);
        tool(ui, "Export…", {.icon = icon::kExport, .words = "Export"}, kApart);
    } else {
        const char* recordOrStop = ui.session.outputs.isRecording() ? "Stop" : "Record";
        tool(ui, "Save a snapshot", {.icon = icon::kSnapshot, .words = "Snapshot"}, kApart);
        tool(ui, "Record", {.icon = icon::kRecord, .words = recordOrStop, .lit = colour::kRecording}, kApart);
        tool(ui, "Send…", {.icon = icon::kSend, .words = "Send", .lit = colour::kRecording}, kApart);
    }
    actionButton(ui, "Full screen", {.icon = icon::kFullScreen});
}

}  // namespace

void Toolbar::draw(Interface& ui) {
    tool(ui, "Live", {.icon = icon::kLive, .words = "Live"}, kJoined);
    tool(ui, "Review", {.icon = icon::kReview, .words = "Review"}, kJoined);
    tool(ui, "Inspect", {.icon = icon::kInspect, .words = "Inspect"}, kFarApart);

    tool(ui, "Open…", {.icon = icon::kOpen, .words = "Open"}, kApart);
    drawCameraButton(ui.session);
    ImGui::SameLine(0, em(kFarApart));
    drawMaskButtons(ui);

    alignRight(rightGroupWidth_);
    ImGui::BeginGroup();
    drawRightGroup(ui);
    ImGui::EndGroup();
    rightGroupWidth_ = ImGui::GetItemRectSize().x;
}

}  // namespace rankface::gui
