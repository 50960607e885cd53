#include "app/gui/panels/send_dialog.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void SendDialog::draw(Session& session) {
    constexpr const char* kTitle = "Send the picture to another program";
    if (std::exchange(isAppearing_, false)) {
        destination_ = session.settings.sendTo;
        ImGui::OpenPopup(kTitle);
    }
    if (!beginDialog(kTitle, {em(38), 0})) return;
    const bool entered = dialogField("To", destination_);
    dimText("A virtual camera such as /dev/video10, an address such as udp://… or rtmp://…, or a named pipe.");
    if (!session.viewing.mask.hides())
        colouredText(colour::kKept, "Faces are not hidden. Choose Blur, Mosaic or Solid first.");
    const bool isPossible = media::Destination(destination_).isLive();
    if (!endDialog({.verb = "Send", .isPossible = isPossible, .wasEntered = entered})) return;
    session.settings.sendTo = destination_;
    session.outputs.startSending(destination_);
}

}  // namespace rankface::gui
