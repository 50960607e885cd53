#include "app/gui/gui.hpp"

#include "app/gui/panels/actions.hpp"
#include "base/system.hpp"

namespace rankface::gui {
namespace {

/// A snapshot that was asked for just after faces were hidden waits until the picture has its masks.
void takeSnapshotIfWanted(Interface& ui) {
    if (!ui.wantsSnapshot || !ui.session.masksAreCurrent()) return;
    ui.wantsSnapshot = false;
    try {
        ui.session.saveSnapshot(ui.picture.snapshot(ui.session));
    } catch (const Error& error) {
        ui.session.tell(error.what(), true);
    }
}

}  // namespace

void run(const Launch& launch, pipeline::Console& console) {
    std::string warning;
    Settings settings = loadSettings(settingsFile(), warning);
    for (const auto& [name, value] : launch.options) settings.detection.set(name, value);
    if (!warning.empty()) console.warn(warning);

    Window window(settings.window, settings.scale);
    Session session(settings, launch.sourceOptions, dataFolder().empty() ? "" : dataFolder() / "projects",
                    Window::wake);
    Interface ui{session, window};
    if (launch.source.empty()) {
        if (settings.view == View::review) session.settings.view = View::live;
        session.openAnyCamera();
    } else {
        session.open(launch.source);
    }
    if (!warning.empty()) session.tell(warning, true);

    for (std::string reported; !window.closing() && !interruptRequested();) {
        const Events events = window.beginFrame(ui.cameraSearch.valid() ? 0.1 : session.secondsToNextUpdate());
        for (const std::string& file : events.dropped) session.open(file);
        handleKeys(ui, events.keys);
        session.update();
        drawInterface(ui);
        window.setTitle(session.title() + (ui.grid.summary().empty() ? "" : " - " + ui.grid.summary()));
        window.endFrame();
        takeSnapshotIfWanted(ui);
        if (std::exchange(reported, session.problem()) != session.problem() && !reported.empty())
            console.error(reported);
    }

    session.settings.window = window.size();
    try {
        saveChanges(settingsFile(), settings, session.settingsToKeep());
    } catch (const std::exception& error) {
        console.warn(fmt::format("the settings were not saved: {}", error.what()));
    }
}

}  // namespace rankface::gui
