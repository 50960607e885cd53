#pragma once

#include <future>

#include "app/gui/session/analyser.hpp"
#include "app/gui/session/settings.hpp"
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
    Session(Settings initial, const media::SourceOptions& sourceOptions, const std::function<void()>& wake);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Takes in what the threads have made, and hands them the current `viewing`. Call it for each frame drawn.
    void update();

    /// A model, a classifier or a script is loaded; anything else is opened as a source.
    void open(const std::string& name);
    /// Call after changing `settings.detection`.
    void applySettings();
    /// Moves through the original picture and the kernels, or through the current kernel's shifts.
    void stepKernel(int by);
    void stepShift(int by);
    void stepLevel(int by);
    void toggleRecording();
    /// `premultiplied` is as it was read back, top row first.
    void saveSnapshot(RgbaImage premultiplied);
    void startValidation();
    void tell(std::string message);

    [[nodiscard]] Player& player() { return *player_; }
    /// The picture to draw. From a camera it is the newest, even if its faces are not known yet.
    [[nodiscard]] const Shown& shown() const;
    /// What has gone wrong, or else a recent notice. Empty if there is neither.
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] std::string notice() const { return sinceNotice_.seconds() < 6 ? notice_ : ""; }
    /// The state in one line, for the title bar.
    [[nodiscard]] std::string title() const;

    Settings settings;
    Viewing viewing;

    // What `update` found.
    std::shared_ptr<const Analysis> analysis = std::make_shared<Analysis>();
    Player::Status playerStatus;
    Analyser::Status detectorStatus;
    Timeline timeline;
    std::map<std::string, History> histories;
    bool recording = false;
    bool validating = false;
    std::string validationReport;

private:
    void absorb(std::shared_ptr<const Analysis> result);
    [[nodiscard]] std::filesystem::path unusedName(const char* extension) const;

    std::function<void()> wake_;
    std::string notice_;
    Stopwatch sinceNotice_;
    std::chrono::steady_clock::time_point lastArrival_;
    Shown newestLive_;
    Channel<Shown> livePictures_{1};
    Channel<std::string> validationText_{64};
    std::atomic<bool> closing_ = false;
    std::future<void> validation_;
    std::vector<std::future<std::string>> snapshots_;
    Analyser analyser_;
    std::unique_ptr<Player> player_;
};

}  // namespace rankface::gui
