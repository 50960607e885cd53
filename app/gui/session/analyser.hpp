#pragma once

#include <deque>

#include "app/gui/session/inspector.hpp"
#include "app/gui/session/live_hider.hpp"
#include "app/gui/session/open_project.hpp"
#include "app/gui/session/overlays.hpp"
#include "app/gui/session/player.hpp"
#include "app/gui/session/video_sink.hpp"
#include "detector/search/settings.hpp"
#include "detector/tracking/quick_tracking.hpp"

namespace rankface::gui {

/// What can change without a new pipeline. It is handed over whole, so that a recording that was started after faces
/// were hidden cannot begin before they are.
struct Viewing {
    Scope scope;
    UniformValues uniforms;
    Inspection inspection;
    Question question;
    MaskStyle mask;
    OpenProjectPtr project;  ///< While faces are hidden, a file's masks come from here.
    KeptLive kept;
    std::string recordTo;  ///< Empty: no recording.
    std::string sendTo;
    bool inspecting = false;  ///< The detector runs even while faces are hidden, on the masked picture.
    bool corners = false;
    bool spectrum = false;
    bool preprocessed = true;  ///< Show the picture after preprocessing, if there is any.

    bool operator==(const Viewing&) const = default;
};

/// All that is known about one picture.
struct AnalysedPicture {
    PlayedPicture shown;
    std::vector<Face> faces;  ///< Everyone, hidden or not.
    MaskStyle style;
    Masks masks;
    bool covered = false;  ///< Its faces are not known yet, so all of it is masked.
    int liveRun = 0;       ///< See `KeptLive`.
    /// What to show: preprocessed, masked, or as it came. While faces are hidden, all that follows is made from this.
    std::shared_ptr<const RgbaImage> picture;
    Exposure exposure;
    std::vector<Vec2> corners;  ///< In the pixels of the source.
    RgbaImage spectrum;
    Insight insight;
    Answer answer;
    std::vector<double> qualities;  ///< Of `faces`, while they are marked in Inspect.
    StepTimes steps;
    double preprocessMilliseconds = 0;
    double latencyMilliseconds = 0;  ///< From the picture's arrival to its faces.
};

/// Detects, masks and inspects on a thread of its own. Only `submit` ever waits for that thread.
class Analyser {
public:
    struct Status {
        std::string backend;
        std::string classifier;
        DetectionSettings inUse;
        /// The last preprocessing that a picture has come through. Some fails only when it meets one.
        std::optional<PreprocessOptions> provenPreprocessing;
        double defaultThreshold = 0;
        double defaultSmallest = 0;
        bool verifies = false;
        std::vector<Size> kernels;
        std::vector<script::Uniform> uniforms;
        std::vector<std::string> scriptOutputs;
        bool configuring = false;
        std::string problem;    ///< Why the last settings are not in use, or the last picture failed.
        int refusals = 0;       ///< Counts the settings that did not work.
        std::string endedSink;  ///< A recording or a sending that has ended by itself. Handed out once.
        int sendingDelay = 0;
        std::int64_t dropped = 0;  ///< The frames of this live source that came faster than they were searched.
        double secondsRecorded = 0;
        std::string notice;  ///< Handed out once.
    };

    /// A camera's faces are hidden with the settings `hiding`, whatever `configure` is given. `onChange` is called on
    /// the analyser's thread, when there is a new result or status.
    Analyser(DetectionSettings hiding, media::TlsOptions tls, std::function<void()> onChange);
    ~Analyser() { stop(); }
    Analyser(const Analyser&) = delete;
    Analyser& operator=(const Analyser&) = delete;

    /// A live picture replaces one that is still waiting; any other waits for its turn.
    void submit(PlayedPicture shown);
    /// Settings that do not work leave the last ones running. The model is read again only if it is another, or with
    /// `reload`. Either call analyses the current picture again.
    void configure(DetectionSettings settings, bool reload);
    void view(const Viewing& viewing);
    /// Ends the thread, and with it any wait in `submit`.
    void stop();

    /// The results since the last call, oldest first.
    std::deque<std::shared_ptr<const AnalysedPicture>> takeResults();
    Status takeStatus();

private:
    void serve();
    void countDropped(const PlayedPicture& last, const PlayedPicture& next);
    /// A sink, and what it was made for.
    struct Route {
        std::string destination;
        int source = 0;
        std::unique_ptr<VideoSink> sink{};
    };

    void rebuild(const DetectionSettings& settings, bool reload);
    void adopt(const DetectionSettings& settings, bool reload);
    /// Starts or ends the sink as need be. True if it is new.
    bool connect(Route& route, const std::string& destination, const PlayedPicture& shown);
    std::shared_ptr<AnalysedPicture> analyse(const PlayedPicture& shown, const Viewing& viewing, bool fresh);
    void hide(AnalysedPicture& result, const Viewing& viewing);
    void detect(AnalysedPicture& result, const Picture& picture, const Viewing& viewing);
    /// The same, but preprocessing that fails on the picture is refused, as other settings that do not work are.
    void detectOrRefuse(AnalysedPicture& result, const Picture& picture, const Viewing& viewing);
    void report(std::string Status::*field, const std::string& message);

    const DetectionSettings hiding_;
    const media::TlsOptions tls_;
    std::function<void()> onChange_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<PlayedPicture> waiting_;
    std::optional<DetectionSettings> settingsRequest_;
    bool reloadRequest_ = false;
    Viewing viewing_;
    bool again_ = false;
    bool stopping_ = false;
    std::deque<std::shared_ptr<const AnalysedPicture>> results_;
    Status status_;

    // Only the background thread uses what follows.
    Model model_ = Model::builtIn();
    std::unique_ptr<Search> search_;
    tracking::QuickTracking tracker_;
    DetectionSettings settings_;
    PreprocessOptions proven_;
    std::optional<LiveHider> hider_;
    Inspector inspector_;
    Route recording_;
    Route sending_;
    std::atomic<bool> closingSink_ = false;  ///< Tells an end that was asked for from one that came by itself.
    int run_ = 0;
    std::jthread thread_;
};

}  // namespace rankface::gui
