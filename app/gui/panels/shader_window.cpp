#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void drawShaderWindow(Interface& ui) {
    const Insight& insight = ui.session.analysis->insight;
    if (!ui.showShaders || !insight.shaders) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(60), em(34)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Generated GLSL", &ui.showShaders, ImGuiWindowFlags_NoCollapse)) {
        std::vector<std::string_view> names;
        for (const FunnelRow& row : std::span(insight.passes).subspan(1)) names.emplace_back(row.label);
        ui.shownPass = std::min(ui.shownPass, countOf(names) - 1);
        ImGui::SetNextItemWidth(em(16));
        choiceBox("##pass", names, ui.shownPass);
        ImGui::SameLine();
        const std::string& source = insight.shaders->at(ui.shownPass);
        if (ImGui::Button("Copy")) ImGui::SetClipboardText(source.c_str());
        fixedWidthText(source);
    }
    ImGui::End();
}

}  // namespace rankface::gui
