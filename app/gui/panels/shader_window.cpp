#include "app/gui/panels/shader_window.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void ShaderWindow::draw(const Insight& insight) {
    if (!isOpen || !insight.shaders) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(60), em(34)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Generated GLSL", &isOpen, ImGuiWindowFlags_NoCollapse)) {
        // The funnel's first row counts the windows before any pass.
        std::vector<std::string_view> names;
        for (const FunnelRow& row : std::span(insight.passes).subspan(1)) names.emplace_back(row.label);
        pass_ = std::min(pass_, countOf(names) - 1);
        ImGui::SetNextItemWidth(em(16));
        choiceBox("##Pass", names, pass_);
        ImGui::SameLine();
        const std::string& source = insight.shaders->at(pass_);
        if (button("Copy")) ImGui::SetClipboardText(source.c_str());
        fixedWidthText(source);
    }
    ImGui::End();
}

}  // namespace rankface::gui
