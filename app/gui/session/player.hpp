#pragma once

#include "app/gui/session/playback.hpp"

namespace rankface::gui {

enum class PlayerState {
    empty,    ///< No source has been opened yet.
    opening,  ///< The last source waits, and goes on if the new one does not open.
    playing,
    paused,
    reconnecting,  ///< A live source has been lost, and is being connected again.
    ended,         ///< The source has failed, or was a stream that is over. It will give no more pictures.
};

/// The controls of playing: which source is open, and at what pace it goes. Use it from the interface's thread. It
/// opens sources in the pool, and hands them to the `Playback`, so none of its methods waits.
class Player {
public:
    struct Request {
        std::string address;
        std::optional<CameraMode> mode{};
        std::function<void(const std::string& name)> onOpened{};  ///< It is called before the first picture is read.
    };

    /// Those of the `options` that describe one source, such as a frame rate, apply only to the first.
    Player(Scheduler& scheduler, Playback& playback, Messages& messages, media::SourceOptions options);
    ~Player();
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    /// A source that does not open leaves the last one playing.
    void open(Request request);
    /// Tries these in turn, until one gives a picture. The last one is the sample clip.
    void openFirstThatWorks(std::deque<Request> requests);
    void cancelOpening();
    /// Gives the frames of the source, if it still has this name, the times that they had when it was analysed.
    void useTiming(const std::string& name, const Timing& timing);
    /// Whether the next source to open is taken for raw sensor frames.
    [[nodiscard]] bool hasRawLayout() const { return options_.raw.has_value(); }
    void useRawLayout(const media::RawLayout& layout) { options_.raw = layout; }
    /// Whether a camera has sound, which goes into its recordings and streams.
    [[nodiscard]] bool hasMicrophone() const { return !options_.microphone.empty(); }
    /// A camera that is open is opened again.
    void useMicrophone(bool uses);

    /// While a source is being opened, these three are meant for that one.
    void setPlaying(bool playing);
    void seek(double seconds);
    /// Pauses, and moves by this many frames either way.
    void step(int frames);

    void setLooping(bool looping);
    void setSpeed(double speed);
    void setVolume(double volume);
    /// Playing waits at this time, until a later one is set.
    void waitAt(double seconds);

    /// For `Playback::Listener::onEnd`.
    void reachEnd(const Playback::End& end);

    [[nodiscard]] PlayerState state() const;
    /// Whether it plays, or will once the source is open or connected again.
    [[nodiscard]] bool isSetToPlay() const;
    [[nodiscard]] double speed() const { return pace_.speed; }
    /// Of the source that is open. The name has none of a URL's secrets.
    [[nodiscard]] const std::string& name() const { return current_.name; }
    [[nodiscard]] const media::SourceInfo& info() const { return current_.info; }
    [[nodiscard]] const media::SourceOptions& sourceOptions() const { return current_.options; }
    /// As in `PlayedPicture`. It is 0 before the first.
    [[nodiscard]] int sourceNumber() const { return current_.number; }

private:
    struct Opening {
        Request request;
        int number = 0;
        media::SourceOptions options;
        bool plays = true;
    };
    /// What the player knows about the source that the playback has.
    struct Current {
        int number = 0;
        std::string address;
        std::string name;
        media::SourceOptions options;
        media::SourceInfo info;
        bool isConnected = true;
        bool isAtLastFrame = false;
    };
    struct Outcome {
        std::shared_ptr<OpenedSource> opened;
        std::string problem;
    };

    /// Replaces any opening that is under way.
    void requestOpening(Request request);
    media::SourceOptions takeOptions(int number);
    void startOpener();
    void finishOpening(int number, Outcome& outcome);
    void switchTo(const std::shared_ptr<OpenedSource>& opened, const Opening& opening);
    /// Goes on to the next fallback, or else tells the user.
    void fail(const std::string& problem);
    void openNextFallback(const std::string& problem);
    void sendPace();

    Playback& playback_;
    Messages& messages_;
    media::SourceOptions options_;            ///< For the next source to open.
    PlayerState state_ = PlayerState::empty;  ///< Of the current source. It is never `opening` or `reconnecting`.
    Playback::Pace pace_;
    Current current_;
    std::optional<Opening> opening_;
    int openings_ = 0;
    bool isOpenerBusy_ = false;
    std::deque<Request> fallbacks_;
    TaskQueue opener_;
};

}  // namespace rankface::gui
