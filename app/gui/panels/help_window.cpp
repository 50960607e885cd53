#include "app/gui/panels/help_window.hpp"
#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

namespace {

/// An empty name stands for the actions that are in no menu.
void drawKeysOfMenus(std::initializer_list<std::string_view> menus) {
    ImGui::BeginGroup();
    for (const std::string_view menu : menus) {
        heading(menu.empty() ? "Anywhere" : std::string(menu));
        for (const Action& action : actions()) {
            if (action.menu != menu || action.keys.empty()) continue;
            colouredText(colour::kHidden, std::string(action.keys.front()));
            ImGui::SameLine(em(4));
            plainText(std::string(action.name));
        }
    }
    ImGui::EndGroup();
    ImGui::SameLine(0, em(2));
}

}  // namespace

void HelpWindow::draw() {
    if (!isOpen) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (ImGui::Begin("Keys", &isOpen, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse)) {
        drawKeysOfMenus({"File", "Edit"});
        nameControl("List of keys");
        drawKeysOfMenus({"View", "Play"});
        drawKeysOfMenus({"Inspect", ""});
        ImGui::NewLine();
        heading(
            "The wheel zooms, and dragging pans. In Review, dragging draws or moves a box, and the right button pans.");
        dimText(
            "Hold F4 there to see the original. Elsewhere, dragging with the right button limits the search to a "
            "region.");
    }
    ImGui::End();
}

}  // namespace rankface::gui
