#include "app/gui/panels/validation_window.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void ValidationWindow::draw(const ValidationRun& run) {
    if (!isOpen) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(56), em(32)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Validation", &isOpen, ImGuiWindowFlags_NoCollapse)) {
        if (button("Copy")) ImGui::SetClipboardText(run.report().c_str());
        ImGui::SameLine();
        if (run.state() == ValidationRun::State::passed) {
            colouredText(colour::kPassed, "Passed");
        } else if (run.state() == ValidationRun::State::failed) {
            colouredText(colour::kFailed, "Failed");
        } else {
            dimText("Running…");
        }
        fixedWidthText(run.report(), Scrolling::followsEnd);
    }
    ImGui::End();
}

}  // namespace rankface::gui
