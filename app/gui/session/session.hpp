#pragma once

#include "app/gui/session/camera_list.hpp"
#include "app/gui/session/detector_control.hpp"
#include "app/gui/session/output_control.hpp"
#include "app/gui/session/replay.hpp"
#include "app/gui/session/screen.hpp"
#include "app/gui/session/settings.hpp"
#include "app/gui/session/validation_run.hpp"
#include "app/gui/session/workspace.hpp"

namespace rankface::gui {

/// Everything behind the window. It joins the parts, each of which has one job, and decides what concerns several.
/// It knows nothing of GLFW or Dear ImGui. Use it from one thread; none of its methods waits for decoding or detection.
class Session {
public:
    struct Options {
        media::SourceOptions source{};
        std::filesystem::path projectFolder{};  ///< Keeps the projects of what is opened. Empty: they are not saved.
        Task wake = [] {};                      ///< Called from other threads when `update` has something new.
        DevicePolicy devices{};
    };

    Session(Settings initial, const Options& options);

    /// Takes in what other threads have made, and hands on what the user has changed. Call it for each frame drawn.
    void update();

    /// A model, a classifier or a script is loaded; a folder or a project is reviewed; anything else is played.
    void open(const std::string& name, const std::optional<CameraMode>& mode = std::nullopt);
    void openRaw(const std::string& name, const media::RawLayout& layout);
    /// A file of raw sensor frames that was to be opened, once. It needs its layout, and then `openRaw`.
    std::optional<std::string> takeRawFile() { return std::exchange(rawFile_, std::nullopt); }
    /// Opens the first camera that gives a picture, or else the sample clip.
    void openAnyCamera();

    /// What a click on a face does while faces are hidden.
    void keepOrHide(int id);
    /// Goes back to the built-in model with its networks, and to no preprocessing.
    void resetSearch();
    /// Pauses, and has the picture explained. The question is forgotten when the picture moves on.
    void ask(const Question& question);
    /// Pins the settings that are in use, so that Inspect compares any others with them; or ends that.
    void compare(bool compares);
    /// Validates the GPU on the frame in view. While faces are hidden, that has its masks.
    void validateFrame();
    /// Into a new folder among the recordings.
    void saveValidationDump();

    /// True once, when the settings would show the faces in a picture that is being sent or recorded. They stay hidden
    /// unless `confirmUnhiding` is called.
    bool takeWishToUnhide() { return std::exchange(wishesToUnhide_, false); }
    void confirmUnhiding();

    [[nodiscard]] const AnalysedPicture& analysis() const { return *screen.analysis(); }
    /// Whether the analysis on the screen has the masks that are asked for, so that it may be saved.
    [[nodiscard]] bool masksAreCurrent() const { return !viewing.mask.hides() || analysis().style.hides(); }
    /// Whether something that the user has asked for has yet to reach the picture.
    [[nodiscard]] bool isBehind() const { return playback_.isBehind(); }
    /// Without a model or preprocessing that has not been seen to work, and without the secrets of a URL.
    [[nodiscard]] Settings settingsToKeep() const;

    Settings settings;
    /// The panels set what is looked at in Inspect. `update` fills in the rest.
    Viewing viewing;
    pipeline::Subject subject;  ///< Whom auto-framing follows.
    std::string soundProblem;   ///< Why a file that has sound plays without it, or empty.
    Messages messages;
    Screen screen;

private:
    // These stand between the public parts, since members are made in order and destroyed in reverse.
    const Settings initial_;
    std::optional<std::string> rawFile_;
    bool wishesToUnhide_ = false;
    MaskKind unhiddenAs_ = MaskKind::box;  ///< What was asked for then.
    Scheduler scheduler_;
    Playback playback_;

public:
    Player player;
    DetectorControl detector;
    OutputControl outputs;
    Workspace workspace;
    Replay replay;
    CameraList cameras;
    ValidationRun validation;

private:
    Playback::Listener playbackListener();
    Player::Request requestFor(const std::string& address, const std::optional<CameraMode>& mode);
    void turnTo(const std::string& name);
    void chooseMask();
    void followScan();
    void sendViewing();
};

}  // namespace rankface::gui
