// Where each part of the window goes, in each view.

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

constexpr ImGuiWindowFlags kUnscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// A Dear ImGui window that is a fixed part of the layout.
void region(const char* name, ImVec2 corner, ImVec2 far, ImGuiWindowFlags flags, const std::function<void()>& draw) {
    if (far.x <= corner.x || far.y <= corner.y) return;
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({far.x - corner.x, far.y - corner.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    const bool shows = ImGui::Begin(name, nullptr,
                                    flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                        ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                                        ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    if (shows) draw();
    ImGui::End();
}

void drawPicture(Interface& ui, ImVec2 corner, ImVec2 far) {
    ui.picture.showsOriginal = ui.review() != nullptr && ui.window.isPeekKeyHeld();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    region("picture", corner, far, kUnscrolled | ImGuiWindowFlags_NoBackground, [&] {
        ui.picture.draw(ui.session, ui.review(), std::exchange(ui.showsWhy, false) ? &ui.why : nullptr,
                        ui.window.isFullScreen());
    });
    ImGui::PopStyleVar();
}

void drawWhyPanel(Interface& ui) {
    ui.showsWhy = true;
    ui.why.draw(ui.session);
}

void drawInspectPanels(Interface& ui) {
    // Narrow tabs, so that all five fit. Dear ImGui reads their padding both for the bar and for each tab.
    const auto narrowly = [](auto begin) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.45F), ImGui::GetStyle().FramePadding.y});
        const bool isOpen = begin();
        ImGui::PopStyleVar();
        return isOpen;
    };
    if (!narrowly([] { return ImGui::BeginTabBar("panels", ImGuiTabBarFlags_NoTooltip); })) return;
    const bool opensInside = ui.session.viewing.inspection.open && !std::exchange(ui.wasInside, true);
    ui.wasInside = ui.session.viewing.inspection.open;
    const auto opens = std::exchange(ui.opensWhy, false) ? &drawWhyPanel : opensInside ? &drawInspectorPanel : nullptr;
    for (const auto& [name, draw] : {std::pair("Search", &drawDetectorPanel),
                                     {"Filters", &drawPreprocessingPanel},
                                     {"Inside", &drawInspectorPanel},
                                     {"Why", &drawWhyPanel},
                                     {"Times", &drawPerformancePanel}}) {
        const ImGuiTabItemFlags flags = draw == opens ? ImGuiTabItemFlags_SetSelected : 0;
        if (!narrowly([label = name, flags] { return ImGui::BeginTabItem(label, nullptr, flags); })) continue;
        ImGui::BeginChild(name);
        ImGui::PushItemWidth(-em(5.5F));
        ImGui::Spacing();
        draw(ui);
        ImGui::PopItemWidth();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

/// The top edge of the current window, by which the lanes are made taller or lower.
void drawLanesHandle(Interface& ui) {
    const ImVec2 content = ImGui::GetCursorPos();
    ImGui::SetCursorPos({0, 0});
    ImGui::InvisibleButton("handle", {ImGui::GetWindowWidth(), content.y});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive())
        ui.lanesHeight =
            std::max(1.3F, std::min(ui.lanesHeight - io.MouseDelta.y / em(1), io.DisplaySize.y / 2 / em(1)));
    const ImVec2 middle{ImGui::GetWindowPos().x + ImGui::GetWindowWidth() / 2, ImGui::GetWindowPos().y + content.y / 2};
    ImGui::GetWindowDrawList()->AddLine({middle.x - em(1.5F), middle.y}, {middle.x + em(1.5F), middle.y}, colour::kDim,
                                        em(0.12F));
    ImGui::SetCursorPos(content);
}

void drawParts(Interface& ui, ImVec2 screen) {
    const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
    const float top = 2 * ImGui::GetFrameHeight() + padding;
    const float statusTop = screen.y - em(1) - padding;
    const float right = ui.showPanels && !ui.isIn(View::live) ? std::max(screen.x - em(20.5F), screen.x / 2) : screen.x;

    Review* review = ui.review();
    const media::SourceInfo& info = ui.session.shown().info;
    const bool hasStrip = review != nullptr && review->document().files().size() > 1;
    const bool hasTransport = ui.session.shown().picture && (!info.still || info.pages > 1);
    const bool hasTimeline = hasTransport && info.seekable && !info.still;
    const float below = (hasStrip ? em(6.2F) : 0) + (hasTransport ? ImGui::GetFrameHeight() : 0) +
                        (hasTimeline ? em(2.4F) : 0) +
                        (hasTimeline && review != nullptr ? std::min(em(ui.lanesHeight), screen.y / 2) : 0);
    const float bottom = statusTop - (below > 0 ? below + padding : 0);

    region("toolbar", {0, 0}, {screen.x, top}, kUnscrolled | ImGuiWindowFlags_MenuBar, [&] {
        drawMenuBar(ui);
        drawToolbar(ui);
    });
    drawPicture(ui, {0, top}, {right, bottom});
    region("timeline", {0, bottom}, {right, statusTop}, kUnscrolled, [&] {
        if (hasTimeline && review != nullptr) drawLanesHandle(ui);
        if (hasStrip) drawFileStrip(ui, *review);
        if (hasTransport) drawTransport(ui);
        if (hasTimeline) drawTimeline(ui);
    });
    region("side", {right, top}, {screen.x, statusTop}, kUnscrolled, [&] {
        if (ui.isIn(View::review)) {
            drawPeoplePanel(ui);
        } else {
            drawInspectPanels(ui);
        }
    });
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetStyleColorVec4(ImGuiCol_MenuBarBg));
    region("status", {0, statusTop}, screen, kUnscrolled, [&] { drawStatusLine(ui); });
    ImGui::PopStyleColor();
}

}  // namespace

void drawInterface(Interface& ui) {
    ui.thumbnails.dropUnused();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (ui.window.isFullScreen()) {
        drawPicture(ui, {0, 0}, screen);
    } else {
        drawParts(ui, screen);
    }
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetStyleColorVec4(ImGuiCol_PopupBg));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    drawValidationWindow(ui);
    drawShaderWindow(ui);
    drawMaskWindow(ui);
    drawHelpWindow(ui);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    drawOutputDialogs(ui);
    if (Review* review = ui.review()) ui.grid.draw(ui, *review);
    ui.files.draw(ui.session.settings.browseFolder);
}

}  // namespace rankface::gui
