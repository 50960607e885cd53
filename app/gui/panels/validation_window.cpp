#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void drawValidationWindow(Interface& ui) {
    if (!ui.showValidation) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(56), em(32)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Validation", &ui.showValidation, ImGuiWindowFlags_NoCollapse)) {
        const Session& session = ui.session;
        if (ImGui::Button("Copy")) ImGui::SetClipboardText(session.validationReport.c_str());
        ImGui::SameLine();
        if (session.validating) {
            dimText("Running…");
        } else if (session.validationReport.find("PASSED:") != std::string::npos) {
            ImGui::TextColored({0.3F, 0.8F, 1, 1}, "Passed");
        } else {
            ImGui::TextColored({1, 0.4F, 0.3F, 1}, "Failed");
        }
        fixedWidthText(session.validationReport, true);
    }
    ImGui::End();
}

}  // namespace rankface::gui
