#include "app/gui/panels/inspect_tabs.hpp"
#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

namespace {

/// Narrow tabs, so that all five fit. Dear ImGui reads their padding both for the bar and for each tab.
template <typename Begin>
bool beginNarrow(Begin begin) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.45F), ImGui::GetStyle().FramePadding.y});
    const bool isOpen = begin();
    ImGui::PopStyleVar();
    return isOpen;
}

}  // namespace

void InspectTabs::drawContent(Interface& ui, Tab tab) {
    switch (tab) {
        case Tab::search: return detector_.draw(ui);
        case Tab::filters: return preprocessing_.draw(ui);
        case Tab::inside: return drawInspectorPanel(ui);
        case Tab::why: return why_.draw(ui.session);
        case Tab::times: return drawPerformancePanel(ui);
    }
}

void InspectTabs::draw(Interface& ui) {
    constexpr std::array kNames{"Search", "Filters", "Inside", "Why", "Times"};
    if (!beginNarrow([] { return ImGui::BeginTabBar("panels", ImGuiTabBarFlags_NoTooltip); })) return;
    const bool isLookingInside = ui.session.viewing.inspection.open;
    if (isLookingInside && !wasLookingInside_ && !toSelect_) toSelect_ = Tab::inside;
    wasLookingInside_ = isLookingInside;

    for (std::size_t index = 0; index < kNames.size(); ++index) {
        const char* name = kNames.at(index);
        const auto tab = static_cast<Tab>(index);
        const ImGuiTabItemFlags flags = toSelect_ == tab ? ImGuiTabItemFlags_SetSelected : 0;
        const bool isShown = beginNarrow([&] { return ImGui::BeginTabItem(name, nullptr, flags); });
        nameControl(name, isShown);
        if (!isShown) continue;
        shown_ = tab;
        ImGui::BeginChild(name);
        ImGui::PushItemWidth(-em(5.5F));
        ImGui::Spacing();
        drawContent(ui, tab);
        ImGui::PopItemWidth();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    toSelect_.reset();
    ImGui::EndTabBar();
}

}  // namespace rankface::gui
