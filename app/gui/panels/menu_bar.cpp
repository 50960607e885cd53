// The menus, and the toolbar below them.

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

void listRecent(Interface& ui) {
    if (!ImGui::BeginMenu("Open recent", !ui.session.settings.recent.empty())) return;
    std::optional<std::string> chosen;
    for (const std::string& file : ui.session.settings.recent) {
        ImGui::PushID(file.c_str());
        if (ImGui::MenuItem(validUtf8(std::filesystem::path(file).filename().string()).c_str())) chosen = file;
        tooltip(validUtf8(file));
        ImGui::PopID();
    }
    if (chosen) ui.session.open(*chosen);
    ImGui::EndMenu();
}

void listCameraModes(Interface& ui) {
    // Waking a camera can take seconds.
    if (ImGui::IsWindowAppearing() && !ui.cameraSearch.valid())
        ui.cameraSearch = std::async(std::launch::async, listCameras);
    if (ui.cameraSearch.valid() && ui.cameraSearch.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        ui.cameras = ui.cameraSearch.get();
    if (ui.cameras.empty())
        ImGui::TextDisabled("%s", ui.cameraSearch.valid() ? "Looking for cameras…" : "No camera was found");
    for (const CameraInfo& camera : ui.cameras) {
        const std::string name = fmt::format("camera:{}", camera.number);
        if (!ImGui::BeginMenu(fmt::format("{} ({})", camera.name, name).c_str(), camera.problem.empty())) {
            if (!camera.problem.empty()) tooltip(camera.problem);
            continue;
        }
        if (ImGui::MenuItem("Best mode")) ui.session.open(name);
        for (const CameraMode& mode : camera.modes) {
            if (ImGui::MenuItem(
                    fmt::format("{}×{}, {:.4g} frames/s, {}", mode.width, mode.height, mode.rate, mode.format).c_str()))
                ui.session.open(name, mode);
        }
        ImGui::EndMenu();
    }
}

void drawMenu(Interface& ui, std::string_view menu) {
    closeOnEscape();
    for (const Action& action : actions()) {
        if (action.menu != menu) continue;
        if (action.startsGroup) ImGui::Separator();
        const std::string key(action.keys.empty() ? "" : action.keys.front());
        if (ImGui::MenuItem(std::string(action.name).c_str(), key.c_str(), action.isOn(ui), action.isPossible(ui)))
            action.act(ui);
        if (&action != &actions().front()) continue;
        listRecent(ui);
        if (ImGui::BeginMenu("Open a camera")) {
            listCameraModes(ui);
            ImGui::EndMenu();
        }
    }
}

}  // namespace

void drawMenuBar(Interface& ui) {
    if (!ImGui::BeginMenuBar()) return;
    for (const char* menu : {"File", "Edit", "View", "Play", "Inspect", "Help"}) {
        if (!ImGui::BeginMenu(menu)) continue;
        drawMenu(ui, menu);
        ImGui::EndMenu();
    }
    ImGui::EndMenuBar();
}

void drawToolbar(Interface& ui) {
    // A narrow window has the icons alone.
    const bool narrow = ImGui::GetWindowWidth() < em(76) && hasIcons();
    const auto button = [&](const char* action, const char* icon, const char* words, float gap, ImU32 lit = 0) {
        actionButton(ui, action, icon, narrow && icon != nullptr ? "" : words, 0, lit);
        ImGui::SameLine(0, em(gap));
    };
    constexpr float kJoined = 0.12F;
    constexpr float kApart = 0.4F;
    constexpr float kFarApart = 1.5F;
    button("Live", icon::kLive, "Live", kJoined);
    button("Review", icon::kReview, "Review", kJoined);
    button("Inspect", icon::kInspect, "Inspect", kFarApart);

    button("Open…", icon::kOpen, "Open", kApart);
    if (ImGui::Button(withIcon(icon::kCamera, narrow ? "" : "Camera").c_str())) ImGui::OpenPopup("cameras");
    tooltip("Choose a camera and its mode");
    if (ImGui::BeginPopup("cameras")) {
        closeOnEscape();
        listCameraModes(ui);
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, em(kFarApart));

    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Faces");
    ImGui::SameLine();
    if (!ui.isIn(View::review)) {
        button("Mark faces with boxes", nullptr, "Boxes", kJoined);
        button("Mark faces with points", nullptr, "Points", kJoined);
    }
    button("Hide faces with a blur", nullptr, "Blur", kJoined);
    button("Hide faces with a mosaic", nullptr, "Mosaic", kJoined);
    button("Hide faces with one colour", nullptr, "Solid", kFarApart);

    alignRight(ui.rightToolsWidth);
    ImGui::BeginGroup();
    if (ui.isIn(View::review)) {
        button("Undo", icon::kUndo, "Undo", kJoined);
        button("Redo", icon::kRedo, "Redo", kApart);
        button("Export…", icon::kExport, "Export", kApart);
    } else {
        button("Save a snapshot", icon::kSnapshot, "Snapshot", kApart);
        button("Record", icon::kRecord, ui.session.recording() ? "Stop" : "Record", kApart, colour::kRecording);
        button("Send…", icon::kSend, "Send", kApart, colour::kRecording);
    }
    actionButton(ui, "Full screen", icon::kFullScreen, "");
    ImGui::EndGroup();
    ui.rightToolsWidth = ImGui::GetItemRectSize().x;
}

}  // namespace rankface::gui
