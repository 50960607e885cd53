#pragma once

#include "app/gui/panels/open_dialog.hpp"
#include "app/gui/panels/picture_view.hpp"
#include "app/gui/window.hpp"

namespace rankface::gui {

/// The session, and the state that only the interface has.
struct Interface {
    Session& session;
    Window& window;
    PictureView picture{};
    OpenDialog dialog{};
    std::future<std::vector<CameraInfo>> cameraSearch{};
    std::vector<CameraInfo> cameras{};
    std::string angles{};  ///< As being typed.
    bool showPanels = true;
    bool showHelp = false;
    bool showValidation = false;

    void takeSnapshot();
    void validate();
};

// A file each. They draw into the current Dear ImGui window, except for the two that open their own.
void drawTransport(Session& session);
void drawSourcePanel(Interface& ui);
void drawDetectorPanel(Interface& ui);
void drawViewPanel(Interface& ui);
void drawPreprocessingPanel(Interface& ui);
void drawInspectorPanel(Session& session);
void drawPerformancePanel(Session& session);
void drawValidationWindow(Interface& ui);

// The keyboard, and the overlay that lists what it does.
void handleShortcuts(Interface& ui, const Events& events);
void drawHelpWindow(Interface& ui);

}  // namespace rankface::gui
