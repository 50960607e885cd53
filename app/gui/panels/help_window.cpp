#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void drawHelpWindow(Interface& ui) {
    if (!ui.showHelp) return;
    const auto row = [](std::string_view key, std::string_view meaning) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour::kHidden), "%s", std::string(key).c_str());
        ImGui::SameLine(em(4));
        ImGui::TextUnformatted(std::string(meaning).c_str());
    };
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (ImGui::Begin("Keys", &ui.showHelp, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse)) {
        for (const std::array<std::string_view, 2> menus :
             {std::array<std::string_view, 2>{"File", "Edit"}, {"View", "Play"}, {"Inspect", ""}}) {
            ImGui::BeginGroup();
            for (const std::string_view menu : menus) {
                heading(menu.empty() ? "Anywhere" : std::string(menu).c_str());
                for (const Action& action : actions()) {
                    if (action.menu == menu && !action.keys.empty()) row(action.keys.front(), action.name);
                }
            }
            ImGui::EndGroup();
            ImGui::SameLine(0, em(2));
        }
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
