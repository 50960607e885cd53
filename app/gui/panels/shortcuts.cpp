#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cmath>

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

/// A shortcut with two characters or keys goes one way with the first and the other way with the second.
struct Shortcut {
    const char* label;
    const char* help;
    std::string_view characters;
    std::vector<int> keys;
    void (*act)(Interface& ui, int direction);
};

void toggle(bool& value) {
    value = !value;
}

const std::vector<Shortcut>& shortcuts() {
    static const std::vector<Shortcut> all{
        {"Space",
         "Play or pause",
         " ",
         {},
         [](Interface& ui, int) { ui.session.player().setPlaying(!ui.session.player().status().playing); }},
        {"Left, Right",
         "Step a frame",
         "",
         {GLFW_KEY_LEFT, GLFW_KEY_RIGHT},
         [](Interface& ui, int by) { ui.session.player().step(by); }},
        {"Down, Up",
         "Seek five seconds",
         "",
         {GLFW_KEY_DOWN, GLFW_KEY_UP},
         [](Interface& ui, int by) {
             if (const PicturePtr& picture = ui.session.shown().picture)
                 ui.session.player().seek(picture->time + 5 * by);
         }},
        {"Home", "Go to the start", "", {GLFW_KEY_HOME}, [](Interface& ui, int) { ui.session.player().seek(0); }},
        {"[ ]",
         "Slower, faster",
         "[]",
         {},
         [](Interface& ui, int by) {
             ui.session.player().setSpeed(std::ldexp(ui.session.player().status().speed, by));
         }},
        {"l",
         "Loop",
         "l",
         {},
         [](Interface& ui, int) {
             toggle(ui.session.settings.loop);
             ui.session.player().setLooping(ui.session.settings.loop);
         }},
        {"o",
         "Open a source, a classifier or a script",
         "o",
         {},
         [](Interface& ui, int) { ui.dialog.show("a photo, a video, a classifier or a script", ""); }},
        {"- +",
         "Zoom (also the wheel; drag to pan)",
         "-+",
         {},
         [](Interface& ui, int by) { ui.picture.zoomBy(by > 0 ? 1.25F : 0.8F); }},
        {"0", "Fit the picture", "0", {}, [](Interface& ui, int) { ui.picture.fit(); }},
        {"m",
         "Box, blur, mosaic, solid",
         "m",
         {},
         [](Interface& ui, int) {
             ui.session.settings.mask =
                 static_cast<MaskKind>((static_cast<std::size_t>(ui.session.settings.mask) + 1) % kMaskNames.size());
         }},
        {"x",
         "Clear the region (drawn with the right button)",
         "x",
         {},
         [](Interface& ui, int) { ui.session.settings.detection.detector.roi.reset(); }},
        {"e", "Harris corners", "e", {}, [](Interface& ui, int) { toggle(ui.session.viewing.corners); }},
        {"f", "Spectrum", "f", {}, [](Interface& ui, int) { toggle(ui.session.viewing.spectrum); }},
        {"i",
         "Inspector on or off",
         "i",
         {},
         [](Interface& ui, int) { ui.session.viewing.inspection = {.open = !ui.session.viewing.inspection.open}; }},
        {"b n",
         "The picture, and each convolution kernel",
         "bn",
         {},
         [](Interface& ui, int by) { ui.session.stepKernel(by); }},
        {"c v", "The kernel's shifts", "cv", {}, [](Interface& ui, int by) { ui.session.stepShift(by); }},
        {"j k", "Pyramid level", "jk", {}, [](Interface& ui, int by) { ui.session.stepLevel(by); }},
        {"d",
         "Heat map of the stage at which windows die",
         "d",
         {},
         [](Interface& ui, int) {
             ui.session.viewing.inspection.open = true;
             toggle(ui.session.viewing.inspection.heatMap);
         }},
        {"s", "Save a snapshot", "s", {}, [](Interface& ui, int) { ui.takeSnapshot(); }},
        {"r", "Start or stop recording", "r", {}, [](Interface& ui, int) { ui.session.toggleRecording(); }},
        {"F5",
         "Reload the classifier and the script",
         "",
         {GLFW_KEY_F5},
         [](Interface& ui, int) { ui.session.applySettings(); }},
        {"F9", "Run validation", "", {GLFW_KEY_F9}, [](Interface& ui, int) { ui.validate(); }},
        {"Tab", "Show or hide the panels", "", {GLFW_KEY_TAB}, [](Interface& ui, int) { toggle(ui.showPanels); }},
        {"h, ?, F1", "This list", "h?", {GLFW_KEY_F1}, [](Interface& ui, int) { toggle(ui.showHelp); }},
        {"Esc",
         "Close this list or the report",
         "",
         {GLFW_KEY_ESCAPE},
         [](Interface& ui, int) { ui.showHelp = ui.showValidation = false; }},
        {"q", "Quit", "q", {}, [](Interface& ui, int) { ui.window.close(); }},
    };
    return all;
}

}  // namespace

void handleShortcuts(Interface& ui, const Events& events) {
    const auto dispatch = [&](const auto& pressed, auto triggersOf) {
        for (const auto input : pressed) {
            for (const Shortcut& shortcut : shortcuts()) {
                const auto& triggers = shortcut.*triggersOf;
                const auto found = std::find(triggers.begin(), triggers.end(), input);
                if (found != triggers.end() && !ImGui::GetIO().WantTextInput && !ui.dialog.isOpen())
                    shortcut.act(ui, found == triggers.begin() ? -1 : 1);
            }
        }
    };
    dispatch(events.typed, &Shortcut::characters);
    dispatch(events.keys, &Shortcut::keys);
}

void drawHelpWindow(Interface& ui) {
    if (!ui.showHelp) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    if (ImGui::Begin("Keys", &ui.showHelp, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoCollapse)) {
        for (const Shortcut& shortcut : shortcuts()) {
            ImGui::TextUnformatted(shortcut.label);
            ImGui::SameLine(em(7));
            ImGui::TextUnformatted(shortcut.help);
        }
    }
    ImGui::End();
}

}  // namespace rankface::gui
