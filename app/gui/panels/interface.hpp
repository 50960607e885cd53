#pragma once

#include "app/gui/panels/data_dialog.hpp"
#include "app/gui/panels/export_dialog.hpp"
#include "app/gui/panels/face_grid.hpp"
#include "app/gui/panels/file_dialog.hpp"
#include "app/gui/panels/file_strip.hpp"
#include "app/gui/panels/go_to_dialog.hpp"
#include "app/gui/panels/help_window.hpp"
#include "app/gui/panels/inspect_tabs.hpp"
#include "app/gui/panels/mask_window.hpp"
#include "app/gui/panels/people_panel.hpp"
#include "app/gui/panels/picture_view.hpp"
#include "app/gui/panels/raw_dialog.hpp"
#include "app/gui/panels/send_dialog.hpp"
#include "app/gui/panels/shader_window.hpp"
#include "app/gui/panels/thumbnail_textures.hpp"
#include "app/gui/panels/timeline.hpp"
#include "app/gui/panels/toolbar.hpp"
#include "app/gui/panels/validation_window.hpp"
#include "app/gui/window.hpp"

namespace rankface::gui {

/// The session and the panels. Each panel owns its own state, and gets this to reach the others and the actions.
struct Interface {
    Session& session;
    Window& window;

    // The fixed parts of the layout.
    Toolbar toolbar{};
    PictureView picture{};
    FileStrip fileStrip{};
    TimelinePanel timeline{};
    PeoplePanel people{};
    InspectTabs inspect{};
    bool showsSidePanel = true;

    // What lies over them.
    FileDialog files{};
    FaceGrid grid{};
    ExportDialog exportDialog{};
    DataDialog dataDialog{};
    GoToDialog goToDialog{};
    RawDialog rawDialog{};
    SendDialog sendDialog{};
    MaskWindow masks{};
    ShaderWindow shaders{};
    ValidationWindow validation{};
    HelpWindow help{};

    ThumbnailTextures thumbnails{};

    [[nodiscard]] bool isIn(View view) const { return session.settings.view == view; }
    /// Null unless a file is being reviewed in the Review view.
    [[nodiscard]] Review* review() const { return isIn(View::review) ? session.workspace.review() : nullptr; }
    /// Lets the user pick a file with this extension. With an empty one, it is anything that the window can open.
    void chooseToOpen(std::string title, std::string extension);
};

/// Draws the whole window.
void drawInterface(Interface& ui);

// The parts that have no state. Each draws into the current Dear ImGui window.
void drawMenuBar(Interface& ui);
/// The entries of a menu that lists the cameras and their modes.
void drawCameraEntries(Session& session);
void drawStatusLine(Interface& ui);
void drawTransport(Interface& ui);
void drawLivePanel(Interface& ui);
void drawInspectorPanel(Interface& ui);
/// The steps of the search, from the frame to its faces.
void drawPipelineStrip(Interface& ui);
float pipelineStripHeight();
void drawComparisonPanel(const Session& session);
void drawPerformancePanel(Interface& ui);
/// Asks before faces come to show in a recording or a stream.
void drawUnhideDialog(Session& session);

}  // namespace rankface::gui
