#pragma once

#include "app/gui/panels/face_grid.hpp"
#include "app/gui/panels/file_dialog.hpp"
#include "app/gui/panels/picture_view.hpp"
#include "app/gui/panels/why_panel.hpp"
#include "app/gui/session/stage_offers.hpp"
#include "app/gui/window.hpp"

namespace rankface::gui {

/// Keeps the thumbnails that are on the screen as textures.
class ThumbnailTextures {
public:
    /// Draws a square at this place, which is blank while there are no pixels.
    void draw(const std::shared_ptr<const RgbaImage>& pixels, ImVec2 corner, float side);
    /// Call between frames.
    void dropUnused();

private:
    std::map<std::shared_ptr<const RgbaImage>, ScreenTexture> textures_;
};

/// The session, and the state that only the interface has.
struct Interface {
    enum class Dialog { none, exportCopy, send };

    Session& session;
    Window& window;
    PictureView picture{};
    WhyPanel why{};
    FileDialog files{};
    FaceGrid grid{};
    ThumbnailTextures thumbnails{};
    Dialog dialogToOpen = Dialog::none;
    pipeline::RenderSettings exportSettings{};
    std::future<std::vector<CameraInfo>> cameraSearch{};
    std::vector<CameraInfo> cameras{};
    std::vector<StageOffer> stagesOffered{};

    // The contents of text fields, which may not be valid yet.
    std::string angles{};
    std::string stages{};
    std::string destination{};
    std::string personName{};
    std::optional<MaskStyle> ownStyle{};
    bool ownStyleChanged = false;

    std::optional<std::string> stagesInUse{};
    std::pair<double, double> timeSpan{0, 1};  ///< What the timeline shows, in shares of the video.
    double timeFollowed = 0;
    double timeOfLanes = 0;    ///< The timeline lists first the people who are seen at this time.
    float lanesHeight = 6.5F;  ///< In lines of text.
    float rightToolsWidth = 0;
    int scrolledToPerson = 0;
    int scrolledToFile = -1;
    int shownPass = 0;
    bool wasInside = false;
    bool opensWhy = false;
    bool showsWhy = false;  ///< That tab was on the screen in the last frame.
    bool showShaders = false;
    bool showPanels = true;
    bool showMasks = false;
    bool showHelp = false;
    bool showValidation = false;
    bool wantsSnapshot = false;

    [[nodiscard]] bool isIn(View view) const { return session.settings.view == view; }
    /// Null unless a file is being reviewed.
    [[nodiscard]] Review* review() const { return isIn(View::review) && session.review ? &*session.review : nullptr; }
    /// Lets the user pick a file with this extension, or with none anything that the window can open.
    void chooseToOpen(std::string title, std::string extension);
};

/// Draws the whole window.
void drawInterface(Interface& ui);

// Each draws into the current Dear ImGui window.
void drawMenuBar(Interface& ui);
void drawToolbar(Interface& ui);
void drawStatusLine(Interface& ui);
void drawTransport(Interface& ui);
/// The ruler, and in a review a lane for each person below it.
void drawTimeline(Interface& ui);
void drawFileStrip(Interface& ui, Review& review);
void drawPeoplePanel(Interface& ui);
void drawDetectorPanel(Interface& ui);
void drawPreprocessingPanel(Interface& ui);
void drawInspectorPanel(Interface& ui);
void drawPerformancePanel(Interface& ui);

// These open windows of their own.
void drawOutputDialogs(Interface& ui);
void drawValidationWindow(Interface& ui);
void drawMaskWindow(Interface& ui);
void drawShaderWindow(Interface& ui);
void drawHelpWindow(Interface& ui);

}  // namespace rankface::gui
