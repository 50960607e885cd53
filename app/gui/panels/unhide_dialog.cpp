#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void drawUnhideDialog(Session& session) {
    constexpr const char* kTitle = "Stop hiding faces?";
    if (session.takeWishToUnhide()) ImGui::OpenPopup(kTitle);
    if (!beginDialog(kTitle, {em(28), 0})) return;
    wrappedText(fmt::format("The picture is being {}. With boxes or points, every face in it shows.",
                            session.outputs.isRecording() ? "recorded" : "sent"));
    if (endDialog({.verb = "Show them"})) session.confirmUnhiding();
}

}  // namespace rankface::gui
