#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {

namespace {

void drawRecentMenu(Session& session) {
    if (!beginMenu("Open recent", !session.settings.recent.empty())) return;
    std::optional<std::string> chosen;
    for (const std::string& file : session.settings.recent) {
        ImGui::PushID(file.c_str());
        if (menuItem(validUtf8(std::filesystem::path(file).filename().string()))) chosen = file;
        tooltip(validUtf8(file));
        ImGui::PopID();
    }
    if (chosen) session.open(*chosen);  // Not in the loop, since opening changes the list.
    ImGui::EndMenu();
}

void drawCameraMenu(Session& session) {
    if (!beginMenu("Open a camera")) return;
    drawCameraEntries(session);
    ImGui::EndMenu();
}

void drawMenu(Interface& ui, std::string_view menu) {
    closeOnEscape();
    for (const Action& action : actions()) {
        if (action.menu != menu) continue;
        if (action.startsGroup) ImGui::Separator();
        const std::string key(action.keys.empty() ? "" : action.keys.front());
        ImGui::BeginDisabled(!action.isPossible(ui));
        // The entry needs another name than the action's button has.
        const std::string label = fmt::format("{0}###{1}: {0}", action.name, menu);
        const bool isChosen = menuItem(label, key, action.isOn(ui));
        ImGui::EndDisabled();
        if (isChosen) action.act(ui);
        if (action.name == "Open…") {
            drawRecentMenu(ui.session);
            drawCameraMenu(ui.session);
        }
    }
}

}  // namespace

void drawCameraEntries(Session& session) {
    CameraList& cameras = session.cameras;
    if (ImGui::IsWindowAppearing() && !cameras.isSearching()) cameras.refresh();
    if (cameras.all().empty())
        ImGui::TextDisabled("%s", cameras.isSearching() ? "Looking for cameras…" : "No camera was found");
    for (const CameraInfo& camera : cameras.all()) {
        const std::string name = fmt::format("camera:{}", camera.number);
        if (!beginMenu(fmt::format("{} ({})", camera.name, name), camera.problem.empty())) {
            if (!camera.problem.empty()) tooltip(camera.problem);
            continue;
        }
        if (menuItem("Best mode")) session.open(name);
        for (const CameraMode& mode : camera.modes) {
            if (menuItem(fmt::format("{}×{}, {:.4g} frames/s, {}", mode.width, mode.height, mode.rate, mode.format)))
                session.open(name, mode);
        }
        ImGui::EndMenu();
    }
}

void drawMenuBar(Interface& ui) {
    if (!ImGui::BeginMenuBar()) return;
    for (const char* menu : {"File", "Edit", "View", "Play", "Inspect", "Help"}) {
        const bool isOpen = ImGui::BeginMenu(menu);
        if (!isOpen) {
            nameControl(fmt::format("{} menu", menu));
            continue;
        }
        drawMenu(ui, menu);
        ImGui::EndMenu();
    }
    ImGui::EndMenuBar();
}

}  // namespace rankface::gui
