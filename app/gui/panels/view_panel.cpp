#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void Interface::takeSnapshot() {
    try {
        session.saveSnapshot(picture.snapshot(session));
    } catch (const Error& error) {
        session.tell(error.what());
    }
}

void drawViewPanel(Interface& ui) {
    Session& session = ui.session;
    enumBox("Faces", kMaskNames, session.settings.mask);
    ImGui::Checkbox("Corners", &session.viewing.corners);
    ImGui::SameLine();
    ImGui::Checkbox("Spectrum", &session.viewing.spectrum);
    const Exposure& exposure = session.analysis->exposure;
    dimText(fmt::format("Exposure: {:.0f}% to {:.0f}%, mean {:.0f}%", 100 * exposure.lowest, 100 * exposure.highest,
                        100 * exposure.mean));
    if (ImGui::Button("Snapshot")) ui.takeSnapshot();
    ImGui::SameLine();
    if (ImGui::Button(session.recording ? "Stop" : "Record")) session.toggleRecording();
    ImGui::SameLine();
    if (ImGui::Button("Validate")) ui.validate();
    ImGui::SameLine();
    if (ImGui::Button("Keys")) ui.showHelp = !ui.showHelp;
}

}  // namespace rankface::gui
