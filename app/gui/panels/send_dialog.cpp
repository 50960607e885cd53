#include "app/gui/panels/send_dialog.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/user_folders.hpp"

namespace rankface::gui {

bool SendDialog::drawVirtualCameras(const CameraList& cameras) {
    if (cameras.virtualOnes().empty()) {
        dimText(cameras.isSearching() ? "Looking for virtual cameras…"
                                      : "There is no virtual camera. On Linux, the module v4l2loopback makes one.");
    }
    bool isChosen = false;
    for (const VirtualCameraInfo& camera : cameras.virtualOnes()) {
        const std::string words = fmt::format("Send to the virtual camera {} ({})", camera.name, camera.device);
        if (!button(fmt::format("{}###{}", withIcon(icon::kCamera, words), camera.device), kRestOfLine)) continue;
        destination_ = camera.device;
        isChosen = true;
    }
    return isChosen;
}

void SendDialog::draw(Session& session) {
    constexpr const char* kTitle = "Send the picture to another program";
    if (std::exchange(isAppearing_, false)) {
        destination_ = session.settings.sendTo;
        session.cameras.refresh();
        ImGui::OpenPopup(kTitle);
    }
    if (!beginDialog(kTitle, {em(38), 0})) return;
    const bool entered = dialogField("To", destination_);
    dimText("An address such as udp://… or rtmp://…, a named pipe, or a virtual camera.");
    const bool isCameraChosen = drawVirtualCameras(session.cameras);
    if (!session.viewing.mask.hides())
        colouredText(colour::kKept, "Faces will show. To hide them, first choose Blur, Mosaic or Solid.");
    const bool isPossible = media::Destination(withHomeSpeltOut(destination_)).isLive();
    if (!endDialog({.verb = "Send", .isPossible = isPossible, .wasEntered = entered || isCameraChosen})) return;
    session.settings.sendTo = destination_;
    session.outputs.startSending(withHomeSpeltOut(destination_));
}

}  // namespace rankface::gui
