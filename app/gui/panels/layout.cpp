// Where each part of the window goes, in each view.

#include "app/gui/panels/interface.hpp"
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
    const PictureView::Mode mode{.review = ui.review(),
                                 .why = ui.inspect.shownWhyPanel(),
                                 .isReframed = ui.isIn(View::live),
                                 .isFullScreen = ui.window.isFullScreen(),
                                 .showsOriginal = ui.review() != nullptr && ui.window.isPeekKeyHeld()};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    region("picture", corner, far, kUnscrolled | ImGuiWindowFlags_NoBackground,
           [&] { ui.picture.draw(ui.session, mode); });
    ImGui::PopStyleVar();
}

/// Which of the parts below the picture there are.
struct LowerParts {
    bool fileStrip = false;
    bool transport = false;
    bool timeline = false;
    bool graph = false;
    bool lanes = false;
};

LowerParts lowerPartsOf(const Interface& ui) {
    const Review* review = ui.review();
    const PlayedPicture& shown = ui.session.screen.shown();
    LowerParts parts;
    parts.fileStrip = review != nullptr && review->document().files().size() > 1;
    parts.transport = shown.picture && (!shown.info.still || shown.info.pages > 1);
    parts.timeline = parts.transport && shown.info.seekable && !shown.info.still;
    parts.graph = parts.timeline && TimelinePanel::hasGraph(ui);
    parts.lanes = parts.timeline && review != nullptr;
    return parts;
}

float heightOf(const LowerParts& parts, float lanesHeight) {
    float height = 0;
    if (parts.fileStrip) height += em(6.2F);
    if (parts.transport) height += ImGui::GetFrameHeight();
    if (parts.timeline) height += em(2.4F);
    if (parts.graph) height += em(TimelinePanel::kGraphHeight);
    if (parts.lanes) height += lanesHeight;
    return height;
}

void drawLowerParts(Interface& ui, const LowerParts& parts) {
    if (parts.lanes) ui.timeline.drawHandle();
    if (parts.fileStrip) ui.fileStrip.draw(ui, *ui.review());
    if (parts.transport) drawTransport(ui);
    if (parts.timeline) ui.timeline.draw(ui);
}

void drawParts(Interface& ui, ImVec2 screen) {
    const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
    const float top = 2 * ImGui::GetFrameHeight() + padding;
    region("toolbar", {0, 0}, {screen.x, top}, kUnscrolled | ImGuiWindowFlags_MenuBar, [&] {
        drawMenuBar(ui);
        ui.toolbar.draw(ui);
    });

    // The rest is measured after the toolbar, whose buttons can change the view.
    const float statusTop = screen.y - em(1) - padding;
    const float right = ui.showsSidePanel ? std::max(screen.x - em(20.5F), screen.x / 2) : screen.x;
    const LowerParts lower = lowerPartsOf(ui);
    const float below = heightOf(lower, std::min(em(ui.timeline.lanesHeight()), screen.y / 2));
    const float bottom = below > 0 ? statusTop - below - padding : statusTop;

    // In a low window, the picture needs the room more.
    const bool hasStrip = ui.isIn(View::inspect) && bottom - top > 2.5F * pipelineStripHeight();
    const float pictureTop = hasStrip ? top + pipelineStripHeight() + padding : top;

    region("strip", {0, top}, {right, pictureTop}, kUnscrolled, [&] { drawPipelineStrip(ui); });
    drawPicture(ui, {0, pictureTop}, {right, bottom});
    region("timeline", {0, bottom}, {right, statusTop}, kUnscrolled, [&] { drawLowerParts(ui, lower); });
    region("side", {right, top}, {screen.x, statusTop}, kUnscrolled, [&] {
        if (ui.isIn(View::live)) {
            drawLivePanel(ui);
        } else if (ui.isIn(View::review)) {
            ui.people.draw(ui);
        } else {
            drawComparisonPanel(ui.session);
            ui.inspect.draw(ui);
        }
    });
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetStyleColorVec4(ImGuiCol_MenuBarBg));
    region("status", {0, statusTop}, screen, kUnscrolled, [&] { drawStatusLine(ui); });
    ImGui::PopStyleColor();
}

}  // namespace

void drawInterface(Interface& ui) {
    ui.thumbnails.dropUnused();
    if (!ui.isIn(View::inspect) || !ui.showsSidePanel || ui.window.isFullScreen()) ui.inspect.hide();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (ui.window.isFullScreen()) {
        drawPicture(ui, {0, 0}, screen);
    } else {
        drawParts(ui, screen);
    }

    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetStyleColorVec4(ImGuiCol_PopupBg));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ui.validation.draw(ui.session);
    ui.shaders.draw(ui.session.analysis().details.insight);
    ui.masks.draw(ui.session, ui.review());
    ui.help.draw();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();

    drawUnhideDialog(ui.session);
    ui.sendDialog.draw(ui.session);
    ui.dataDialog.draw(ui.session);
    ui.rawDialog.draw(ui.session);
    ui.goToDialog.draw(ui.session.replay);
    if (Review* review = ui.review()) {
        ui.exportDialog.draw(ui.session, *review);
        ui.grid.draw(ui, *review);
    }
    ui.files.draw(ui.session.settings.browseFolder);
}

}  // namespace rankface::gui
