#pragma once

#include <future>

#include "app/gui/session/analyser.hpp"
#include "app/gui/session/review.hpp"
#include "app/gui/session/settings.hpp"
#include "app/gui/session/thumbnails.hpp"
#include "app/gui/session/timeline.hpp"
#include "base/channel.hpp"
#include "base/stopwatch.hpp"

namespace rankface::gui {

/// The last few seconds of one figure, for a plot.
struct History {
    std::vector<float> values;

    void add(double value) {
        if (values.size() == 120) values.erase(values.begin());
        values.push_back(static_cast<float>(value));
    }
    [[nodiscard]] float mean() const;
};

/// Everything behind the window: what it shows, and what its controls do. It knows nothing of GLFW or Dear ImGui.
/// Use it from one thread; none of its methods waits for decoding or detection.
class Session {
public:
    /// `wake` is called from other threads when `update` has something new.
    /// The projects of what is opened are kept in `projectFolder`.
    Session(Settings initial, media::SourceOptions sourceOptions, std::filesystem::path projectFolder,
            const std::function<void()>& wake);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Takes in what the threads have made, and hands them the current `viewing`. Call it for each frame drawn.
    void update();

    /// A model, a classifier or a script is loaded; a folder or a project is reviewed; anything else is played.
    void open(const std::string& name, const std::optional<CameraMode>& mode = std::nullopt);
    /// Opens the first camera that gives a picture, or else the sample clip.
    void openAnyCamera();
    /// Call after changing `settings.detection`. With `reload`, the model is read again although it has the same name.
    void applySettings(bool reload = false);
    /// Replaces the findings of what is being reviewed by those of hiding's present settings. The edits stay.
    void analyseAgain();
    /// Answers `asksToUnhide`.
    void confirmUnhiding();
    /// What a click on a face does while faces are hidden.
    void keepOrHide(int id);

    /// Moves through the original picture and the kernels, or through the current kernel's shifts.
    void stepKernel(int by);
    void stepShift(int by);
    void stepLevel(int by);
    /// Pauses, and has the picture explained. The question is forgotten when the picture moves on.
    void ask(const Question& question);
    /// Whether a camera has sound, which goes into its recordings and streams. It is off whenever the window starts.
    [[nodiscard]] bool hasMicrophone() const { return !sourceOptions_.microphone.empty(); }
    void toggleMicrophone();
    void toggleRecording();
    [[nodiscard]] bool recording() const { return !viewing.recordTo.empty(); }
    [[nodiscard]] double secondsRecorded() const { return detectorStatus.secondsRecorded; }
    /// Whether the analysis on the screen has the masks that are asked for, so that it may be saved.
    [[nodiscard]] bool masksAreCurrent() const { return !viewing.mask.hides() || analysis->style.hides(); }
    /// `premultiplied` is as it was read back, top row first.
    void saveSnapshot(RgbaImage premultiplied);
    void startValidation();
    void tell(std::string message, bool isProblem = false);
    void dismissProblem() { dismissed_ = rawProblem(); }

    [[nodiscard]] Player& player() { return *player_; }
    /// The picture to draw. From a camera or a photo it is the newest, even if its faces are not known yet.
    [[nodiscard]] const PlayedPicture& shown() const;
    /// Each is empty if there is none.
    [[nodiscard]] std::string problem() const { return rawProblem() != dismissed_ ? rawProblem() : ""; }
    [[nodiscard]] std::string notice() const { return sinceNotice_.seconds() < kSecondsOfNotice ? notice_ : ""; }
    /// What is going on, for the status line.
    [[nodiscard]] std::string activity() const;
    /// How soon `update` has something to do although nothing happens.
    [[nodiscard]] std::optional<double> secondsToNextUpdate() const;
    /// The state in one line, for the title bar.
    [[nodiscard]] std::string title() const;

    [[nodiscard]] double smallestInUse() const {
        const Scope& scope = viewing.scope;
        return scope.minSize.value_or(std::min(detectorStatus.defaultSmallest, scope.maxSize.value_or(kMaxSide)));
    }
    /// Without a model or preprocessing that has not been seen to work, and without the secrets of a URL.
    [[nodiscard]] Settings settingsToKeep() const;

    Settings settings;
    Viewing viewing;

    // What `update` found.
    std::shared_ptr<const AnalysedPicture> analysis = std::make_shared<AnalysedPicture>();
    Player::Status playerStatus;
    Analyser::Status detectorStatus;
    Timeline timeline;
    std::map<std::string, History> histories;
    std::optional<Review> review;  ///< Set once the faces of a file or a folder have had to be hidden.
    Thumbnails thumbnails;
    /// Set when the settings would show the faces in a picture that is being sent or recorded. They stay hidden.
    bool asksToUnhide = false;
    bool validating = false;
    std::string validationReport;

private:
    static constexpr double kSecondsOfNotice = 8;

    [[nodiscard]] std::string rawProblem() const;
    void followPlayer();
    void followDetector();
    void followDocument();
    void chooseMask();
    /// Makes this the file, folder or project at hand.
    void adoptName(const std::string& name);
    void retireReview();
    void absorb(std::shared_ptr<const AnalysedPicture> result);
    [[nodiscard]] std::filesystem::path unusedName(const char* extension);

    const Settings initial_;
    /// The options of the command line alone. What is kept from last time, or set in Inspect, never reaches hiding.
    DetectionSettings hiding_;
    std::function<void()> wake_;
    Inbox inbox_;
    media::SourceOptions sourceOptions_;
    std::filesystem::path projectFolder_;
    std::string firstName_;     ///< Only that one is described by the options for raw frames and the frame rate.
    std::string documentName_;  ///< Empty for a camera or a stream.
    std::optional<std::string> opening_;
    std::deque<std::string> fallbacks_;  ///< Sources to try in turn, while none has given a picture.
    std::shared_ptr<Document> retired_;
    bool analysesAgain_ = false;
    std::set<std::filesystem::path> usedNames_;  ///< Of outputs, whose files may not be written yet.
    int refusals_ = 0;
    std::string problem_;
    std::string dismissed_;
    std::string notice_;
    Stopwatch sinceNotice_;
    std::chrono::steady_clock::time_point lastArrival_;
    PlayedPicture newestLive_;
    Channel<PlayedPicture> livePictures_{1};
    Channel<std::string> validationText_{64};
    std::atomic<bool> closing_ = false;
    std::future<void> validation_;
    std::vector<std::future<void>> snapshots_;
    std::future<void> cameraSearch_;
    Analyser analyser_;
    std::unique_ptr<Player> player_;
};

}  // namespace rankface::gui
