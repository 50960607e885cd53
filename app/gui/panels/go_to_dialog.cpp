#include "app/gui/panels/go_to_dialog.hpp"

#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void GoToDialog::show() {
    isAppearing_ = true;
    problem_.clear();
}

void GoToDialog::draw(Replay& replay) {
    constexpr const char* kTitle = "Go to a moment";
    if (std::exchange(isAppearing_, false)) ImGui::OpenPopup(kTitle);
    if (!beginDialog(kTitle, {em(30), 0})) return;
    const bool entered = dialogField("To", typed_);
    dimText("A time such as 1:30 or 12.5, or \"frame 200\", or \"2 people\" for the first moment with so many.");
    if (!problem_.empty()) colouredText(colour::kWarning, problem_);
    if (!endDialog({.verb = "Go", .isPossible = !typed_.empty(), .wasEntered = entered})) return;
    try {
        replay.goTo(typed_);
    } catch (const Error& error) {
        problem_ = error.what();
        isAppearing_ = true;
    }
}

}  // namespace rankface::gui
