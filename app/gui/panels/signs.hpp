#pragma once

#include <imgui.h>
#include "app/gui/session/session.hpp"

namespace rankface::gui {

// These draw over the picture's part of the window, which has these corners.

/// The sign of a recording or a stream, and what has gone wrong. These show in the full screen too.
void drawAlerts(const Session& session, ImVec2 corner, ImVec2 far);
/// The count of faces or what is shown in their place, and the heat map's legend.
void drawCaptions(const Session& session, ImVec2 corner, ImVec2 far);

/// Says when a filter or another classifier changes which faces are marked, and has a button that resets it.
void drawSearchBadge(Session& session, ImVec2 corner);

}  // namespace rankface::gui
