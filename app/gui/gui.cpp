#include "app/gui/gui.hpp"

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/workflow/inputs.hpp"
#include "base/system.hpp"

namespace rankface::gui {
namespace {

/// A Dear ImGui window that is a fixed part of the layout.
template <typename Draw>
void region(const char* name, ImVec2 position, ImVec2 size, ImGuiWindowFlags flags, Draw draw) {
    ImGui::SetNextWindowPos(position);
    ImGui::SetNextWindowSize(size);
    if (ImGui::Begin(name, nullptr,
                     flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoBringToFrontOnFocus))
        draw();
    ImGui::End();
}

void drawPanels(Interface& ui) {
    ImGui::PushItemWidth(-em(5.5F));
    if (ImGui::CollapsingHeader("Source", ImGuiTreeNodeFlags_DefaultOpen)) drawSourcePanel(ui);
    if (ImGui::CollapsingHeader("Detector", ImGuiTreeNodeFlags_DefaultOpen)) drawDetectorPanel(ui);
    if (ImGui::CollapsingHeader("View", ImGuiTreeNodeFlags_DefaultOpen)) drawViewPanel(ui);
    if (ImGui::CollapsingHeader("Preprocessing", ImGuiTreeNodeFlags_DefaultOpen)) drawPreprocessingPanel(ui);
    if (ImGui::CollapsingHeader("Inspector", ImGuiTreeNodeFlags_DefaultOpen)) drawInspectorPanel(ui.session);
    if (ImGui::CollapsingHeader("Performance", ImGuiTreeNodeFlags_DefaultOpen)) drawPerformancePanel(ui.session);
    ImGui::PopItemWidth();
}

void drawInterface(Interface& ui) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float left = ui.showPanels ? std::max(screen.x - em(22), screen.x / 2) : screen.x;
    const float bottom = screen.y - 2 * ImGui::GetFrameHeightWithSpacing() - 1.5F * ImGui::GetStyle().WindowPadding.y;
    constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    region("picture", {0, 0}, {left, bottom}, kFixed | ImGuiWindowFlags_NoBackground,
           [&] { ui.picture.draw(ui.session); });
    region("transport", {0, bottom}, {left, screen.y - bottom}, kFixed, [&] { drawTransport(ui.session); });
    if (ui.showPanels) region("panels", {left, 0}, {screen.x - left, screen.y}, 0, [&] { drawPanels(ui); });
    drawValidationWindow(ui);
    drawHelpWindow(ui);
    ui.dialog.draw(ui.session);
}

std::string firstSource() {
    for (const CameraInfo& camera : listCameras()) {
        if (camera.problem.empty()) return fmt::format("camera:{}", camera.number);
    }
    return std::string(workflow::kSampleClip);
}

}  // namespace

void run(const Launch& launch, workflow::Console& console) {
    std::string warning;
    Settings settings = loadSettings(settingsFile(), warning);
    launch.applyArguments(settings.detection);
    if (!warning.empty()) console.warn(warning);

    Window window(settings.window, settings.scale);
    Session session(settings, launch.sourceOptions, Window::wake);
    Interface ui{session, window};
    session.tell(warning.empty() ? "Press h for the keys" : warning);
    std::error_code ignored;
    if (std::filesystem::is_directory(launch.source, ignored)) {
        session.settings.browseFolder = launch.source;
        ui.dialog.show("a photo or a video", "");
    } else {
        session.open(launch.source.empty() ? firstSource() : launch.source);
    }

    for (std::string reported; !window.closing() && !interruptRequested(); window.endFrame()) {
        const Events events = window.beginFrame();
        for (const std::string& file : events.dropped) session.open(file);
        handleShortcuts(ui, events);
        session.update();
        drawInterface(ui);
        window.setTitle(session.title());
        if (std::exchange(reported, session.problem()) != session.problem() && !reported.empty())
            console.error(reported);
    }

    session.settings.window = window.size();
    try {
        saveChanges(settingsFile(), settings, session.settings);
    } catch (const std::exception& error) {
        console.warn(fmt::format("the settings were not saved: {}", error.what()));
    }
}

}  // namespace rankface::gui
