#pragma once

// Everything that a user can ask for, once. Menus, buttons, keys and the list of keys are all made from it.

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/theme.hpp"

namespace rankface::gui {

struct Action {
    std::string_view name;
    std::vector<std::string_view> keys{};  ///< As `Events` names them. The first is the one that is shown.
    std::function<void(Interface&)> act{};
    std::function<bool(const Interface&)> isPossible = [](const Interface&) { return true; };
    std::function<bool(const Interface&)> isOn = [](const Interface&) { return false; };
    bool startsGroup = false;  ///< A line is drawn above it in its menu.
    std::string_view menu{};   ///< Empty if it is in none.
};

const std::vector<Action>& actions();

struct ButtonLook {
    const char* icon = nullptr;
    std::string words{};
    float width = 0;              ///< 0 fits the icon and the words.
    ImU32 lit = colour::kAccent;  ///< Its colour while the action is on.
};

/// A button for the action of this name. Its tooltip gives the name and the key.
void actionButton(Interface& ui, std::string_view name, const ButtonLook& look);

void handleKeys(Interface& ui, const std::vector<std::string>& keys);

}  // namespace rankface::gui
