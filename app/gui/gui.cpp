#include "app/gui/gui.hpp"

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/state_log.hpp"
#include "app/gui/session/status_text.hpp"
#include "base/system.hpp"

namespace rankface::gui {
namespace {

std::string titleOf(const Interface& ui) {
    const std::string ticks = ui.grid.summary();
    return titleOf(ui.session) + (ticks.empty() ? "" : " - " + ticks);
}

void showUntilClosed(Interface& ui, pipeline::Console& console) {
    Session& session = ui.session;
    std::optional<StateLog> log;
    if (const std::optional<std::string> file = environmentVariable("RANKFACE_WINDOW_LOG")) log.emplace(*file);
    std::string printedProblem;

    while (!ui.window.closing() && !interruptRequested()) {
        const bool mustNotSleep = log && log->needsFrame();
        const Events events = ui.window.beginFrame(mustNotSleep ? 0 : session.messages.secondsUntilNewsEnds());
        for (const std::string& file : events.dropped) session.open(file);
        handleKeys(ui, events.keys);
        session.update();
        drawInterface(ui);
        if (log) log->gather(ui);
        ui.window.setTitle(titleOf(ui));
        ui.window.endFrame();
        ui.picture.saveSnapshotIfAsked(session);
        if (log) log->write();

        const std::string problem = session.messages.problem();
        if (problem != printedProblem && !problem.empty()) console.error(problem);
        printedProblem = problem;
    }
}

}  // namespace

void run(const Launch& launch, pipeline::Console& console) {
    std::string warning;
    Settings settings = loadSettings(settingsFile(), warning);
    for (const auto& [name, value] : launch.options) settings.detection.set(name, value);
    if (!warning.empty()) console.warn(warning);

    Window window(settings.window, settings.scale);
    const std::filesystem::path projectFolder = dataFolder().empty() ? "" : dataFolder() / "projects";
    Session session(settings, {.source = launch.sourceOptions, .projectFolder = projectFolder, .wake = Window::wake});
    Interface ui{.session = session, .window = window};
    if (launch.source.empty()) {
        if (settings.view == View::review) session.settings.view = View::live;
        session.openAnyCamera();
    } else {
        session.open(launch.source);
    }
    if (!warning.empty()) session.messages.complain(warning);
    showUntilClosed(ui, console);

    session.settings.window = window.size();
    try {
        saveChanges(settingsFile(), settings, session.settingsToKeep());
    } catch (const std::exception& error) {
        console.warn(fmt::format("the settings were not saved: {}", error.what()));
    }
}

}  // namespace rankface::gui
