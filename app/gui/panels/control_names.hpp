#pragma once

// Dear ImGui forgets a control as soon as it is drawn. This keeps the name and the place of each for one frame, so that
// the state log can say where a test has to click.

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

namespace rankface::gui {

struct NamedControl {
    std::string name;
    ImVec2 corner;  ///< With `far`, the part of it that is in sight.
    ImVec2 far;
    bool isEnabled = true;
    bool isOn = false;  ///< Lit, ticked or selected.
    bool isHovered = false;
};

/// Gives a name to the control that was drawn last. The functions of `widgets.hpp` do that with their labels.
void nameControl(std::string_view name, bool isOn = false);

/// Those that have been named since the last call. Before the first call, none are kept.
std::vector<NamedControl> takeNamedControls();

}  // namespace rankface::gui
