#pragma once

#include "app/gui/panels/placement.hpp"
#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// The tab that explains a place of the picture: its windows stage by stage, and why a face there was missed.
class WhyPanel {
public:
    /// Draws into the current Dear ImGui window.
    void draw(Session& session);
    /// Takes the left button on the picture, which must be the last item, and draws the chosen window over it.
    void drawOverPicture(Session& session, const Placement& place, Size picture) const;

private:
    /// Null if there is none.
    [[nodiscard]] const explaining::WindowStory* chosenIn(const Answer& answer) const;
    void drawPlot(const explaining::WindowStory& story);

    std::optional<FacePoint> point_;  ///< The place in the picture that `window_` and `stage_` were chosen for.
    int window_ = 0;
    int stage_ = 0;
};

}  // namespace rankface::gui
