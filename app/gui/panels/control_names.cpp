#include "app/gui/panels/control_names.hpp"

#include <algorithm>
#include <optional>

namespace rankface::gui {
namespace {

/// There is one for the process, as there is one Dear ImGui context.
std::optional<std::vector<NamedControl>>& namedControls() {
    static std::optional<std::vector<NamedControl>> controls;
    return controls;
}

}  // namespace

void nameControl(std::string_view name, bool isOn) {
    std::optional<std::vector<NamedControl>>& controls = namedControls();
    // A window that is just appearing has not found its size and place yet.
    if (!controls || !ImGui::IsItemVisible() || ImGui::IsWindowAppearing()) return;
    const ImVec2 clipCorner = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 clipFar = ImGui::GetWindowDrawList()->GetClipRectMax();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 far = ImGui::GetItemRectMax();
    controls->push_back({.name = std::string(name),
                         .corner = {std::max(corner.x, clipCorner.x), std::max(corner.y, clipCorner.y)},
                         .far = {std::min(far.x, clipFar.x), std::min(far.y, clipFar.y)},
                         .isEnabled = ImGui::GetStyle().Alpha >= 1,  // `BeginDisabled` fades what follows it.
                         .isOn = isOn,
                         .isHovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup)});
}

std::vector<NamedControl> takeNamedControls() {
    std::vector<NamedControl> taken = std::move(namedControls()).value_or(std::vector<NamedControl>());
    namedControls().emplace();
    return taken;
}

}  // namespace rankface::gui
