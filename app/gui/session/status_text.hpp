#pragma once

// The state of a session in words.

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// The work that the user is waiting for. Empty if there is none.
std::string activityOf(const Session& session);

/// A file's name without its folder, or the whole name of a live source.
std::string shortNameOf(const PlayedPicture& played);

/// For the title bar.
std::string titleOf(const Session& session);
/// Names the filters and the other classifier or model that are in use. Empty if there are none.
std::string alteredSearchOf(const Session& session);

}  // namespace rankface::gui
