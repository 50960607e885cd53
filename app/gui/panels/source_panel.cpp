#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/workflow/inputs.hpp"

namespace rankface::gui {

void drawSourcePanel(Interface& ui) {
    Session& session = ui.session;
    if (const PicturePtr& picture = session.shown().picture)
        wrappedText(
            fmt::format("{}, {}x{}", session.playerStatus.source, picture->size().width, picture->size().height));
    if (ImGui::Button("Open...")) ui.dialog.show("a photo or a video", "");
    ImGui::SameLine();
    if (ImGui::Button("Sample clip")) session.open(std::string(workflow::kSampleClip));
    ImGui::SameLine();
    if (ImGui::Button("Cameras")) {
        if (!ui.cameraSearch.valid())
            ui.cameraSearch = std::async(std::launch::async, listCameras);  // Waking a camera can take seconds.
        ImGui::OpenPopup("cameras");
    }
    if (ui.cameraSearch.valid() && ui.cameraSearch.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        ui.cameras = ui.cameraSearch.get();
    if (!ImGui::BeginPopup("cameras")) return;
    if (ui.cameras.empty()) ImGui::TextUnformatted(ui.cameraSearch.valid() ? "Looking..." : "No camera was found");
    for (const CameraInfo& camera : ui.cameras) {
        const std::string name = fmt::format("camera:{}", camera.number);
        if (!ImGui::BeginMenu(fmt::format("{}  {}  {}", name, camera.name, camera.problem).c_str())) continue;
        if (ImGui::MenuItem("Best mode")) session.player().open(name);
        for (const CameraMode& mode : camera.modes) {
            if (ImGui::MenuItem(
                    fmt::format("{}x{}, {:.4g} frames/s, {}", mode.width, mode.height, mode.rate, mode.format).c_str()))
                session.player().open(name, mode);
        }
        ImGui::EndMenu();
    }
    ImGui::EndPopup();
}

}  // namespace rankface::gui
