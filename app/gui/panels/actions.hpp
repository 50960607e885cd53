#pragma once

// Everything that a user can ask for, once. Menus, buttons, keys and the list of keys are all made from it.

#include "app/gui/panels/panels.hpp"

namespace rankface::gui {

struct Action {
    std::string_view menu;  ///< Empty if it is in none.
    std::string_view name;
    std::vector<std::string_view> keys;  ///< As `Events` names them. The first is the one that is shown.
    std::function<void(Interface&)> act;
    std::function<bool(const Interface&)> isPossible = [](const Interface&) { return true; };
    std::function<bool(const Interface&)> isOn = [](const Interface&) { return false; };
    bool startsGroup = false;
};

const std::vector<Action>& actions();

/// A button for the action of this name. Its tooltip gives the name and the key. It is lit while the action is on.
void actionButton(Interface& ui, std::string_view name, const char* icon, const std::string& words, float width = 0,
                  ImU32 lit = 0);

void handleKeys(Interface& ui, const std::vector<std::string>& keys);

}  // namespace rankface::gui
