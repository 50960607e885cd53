#pragma once

#include "app/gui/session/output.hpp"
#include "app/gui/session/sound_player.hpp"
#include "pipeline/frames/frame_loop.hpp"

namespace rankface::gui {

/// The figures of one analysed picture, for the timeline, the plots and the badges.
struct FrameRecord {
    int source = 0;
    media::SourceInfo info;
    pipeline::Presence::Moment moment;
    std::vector<Face> faces;
    /// Ids mean the same people for as long as this stays. It is 0 while faces are only marked.
    int numbering = 0;
    bool isRepeat = false;  ///< The same picture has been analysed before, with other settings.
    std::chrono::steady_clock::time_point arrived;
    double latencyMilliseconds = 0;  ///< From the picture's arrival to the end of its analysis.
    double preprocessMilliseconds = 0;
    int revision = 0;  ///< Of the detector's settings, as in `DetectorStatus`.
    StepTimes steps;
    std::int64_t dropped = 0;  ///< The frames of a live source so far that came faster than they were searched.
    double secondsRecorded = 0;
    int sendingDelay = 0;  ///< In frames.
};

/// Drives the pipeline's `FrameLoop` at the pace of the source, with the screen and the outputs as its sink.
///
/// Its methods are for the interface's thread, and never wait. Each sends a request to a task queue, where the work
/// goes on in short *turns*. A turn takes at most one frame, and every request that has been sent comes before the
/// next.
class Playback {
public:
    struct Pace {
        bool playing = false;
        bool held = false;  ///< Another source is being opened. Seeks and steps wait, since they are meant for that.
        bool looping = false;
        double speed = 1;
        double volume = 1;
        double waitAt = std::numeric_limits<double>::infinity();  ///< Playing waits before a frame with this time.

        bool operator==(const Pace&) const = default;
    };
    /// Why a source has stopped playing.
    struct End {
        int source = 0;
        bool canPlayAgain = false;  ///< It is a photo, or a file at its last frame.
        bool gavePictures = false;
        std::string problem{};
    };
    /// All of these are called on the interface's thread.
    struct Listener {
        std::function<void(PlayedPicture)> onArrival;  ///< A camera's frame or a photo, before it is searched.
        std::function<void(std::shared_ptr<const AnalysedPicture>)> onAnalysed;  ///< Only the newest is sure to come.
        std::function<void(FrameRecord)> onRecord;                               ///< For every picture.
        std::function<void(std::string)> onFrameFailure;  ///< With an empty text once a frame has worked again.
        std::function<void(End)> onEnd;
        std::function<void(OutputEnd)> onOutputEnd;
        std::function<void(DetectorStatus)> onDetectorStatus;
        std::function<void(std::string)> onDetectorProblem;
        std::function<void(std::string)> onSoundProblem;  ///< With an empty text once there is sound.
        std::function<void(Message)> onMessage;
    };
    struct Options {
        DetectionSettings hiding;  ///< For cameras and streams, whatever `configure` is given.
        media::TlsOptions tls;
        DevicePolicy devices;
    };

    Playback(Scheduler& scheduler, Options options, Listener listener);

    /// Closes the last source, and shows the first picture of this one.
    void start(const std::shared_ptr<OpenedSource>& opened);
    /// `then` is called on the interface's thread once the source is closed. Its last picture stays.
    void closeSource(Task then);
    void setPace(const Pace& pace);
    void seek(double seconds);
    /// Seeks to the time that is showing, for when the frames' times have changed.
    void seekToCurrent();
    void step(int frames);
    void forgetSeeksAndSteps();

    /// Both of these have the current picture analysed again.
    void configure(FaceFinder::Request settings);
    void view(const Viewing& viewing);

    /// Whether a request has yet to show its effect.
    [[nodiscard]] bool isBehind() const { return answered_ != sent_; }

private:
    using Clock = std::chrono::steady_clock;
    enum class Presenting { newPicture, again };
    /// An output, and what it was started for.
    struct Route {
        std::string destination;
        int source = 0;
        std::unique_ptr<Output> output{};
        bool hasPictures = false;
    };
    /// A moment, and the time in the source that belongs to it.
    struct Anchor {
        Clock::time_point moment;
        double time;
    };
    /// A source with its reader and its loop.
    class Reading {
    public:
        Reading(OpenedSource opened, std::function<void(const PlayedPicture&)> onArrival, pipeline::FaceSource& faces,
                pipeline::FrameSink& sink);
        ~Reading() { source.cancel(); }
        Reading(const Reading&) = delete;
        Reading& operator=(const Reading&) = delete;

        void seek(double seconds);
        /// Takes one frame through the loop. False at the end.
        bool step();
        pipeline::FrameReader& reader() { return *reader_; }

        PlayedSource source;

    private:
        void startReader();

        pipeline::FaceSource& faces_;
        pipeline::FrameSink& sink_;
        std::unique_ptr<pipeline::FrameReader> reader_;
        std::unique_ptr<pipeline::FrameLoop> loop_;  ///< Null once it has come to the end.
    };

    void request(Task change);

    void scheduleTurn();
    void takeTurn();
    /// Each of these returns whether there is more to do before the next request.
    bool advanceOrClose();
    bool advance(Reading& reading);
    bool playOn(Reading& reading);
    /// A camera is read in a pause too, so that the window learns when it fails.
    bool skipLiveFrame(Reading& reading);
    bool reachEnd(Reading& reading);

    void jump(Reading& reading, double seconds);
    [[nodiscard]] std::chrono::duration<double> timeUntilDue(double time);
    void reportEnd(const Reading& reading, End end) const;

    PlayedPicture describe(const PicturePtr& picture);
    void present(pipeline::MaskedPicture masked, Presenting presenting);
    Reframing reframingOf(pipeline::MaskedPicture masked);
    [[nodiscard]] bool playsSound() const { return pace_.playing && !pace_.held && pace_.speed == 1; }
    void feedOutputs(const AnalysedPicture& analysis, bool isRepeat);
    [[nodiscard]] FrameRecord recordOf(const AnalysedPicture& analysis, const pipeline::MaskedPicture& masked,
                                       bool isRepeat) const;
    void reportFailure(const std::string& problem);
    /// Starts or ends the route's output as need be.
    void connect(Route& route, const std::string& destination);

    Scheduler& scheduler_;
    const Listener listener_;
    const media::TlsOptions tls_;
    std::atomic<bool> showsCameraAtOnce_ = false;  ///< The reader's thread looks at it.

    // Only the interface's thread uses these.
    int sent_ = 0;
    int answered_ = 0;
    Pace sentPace_;
    Viewing sentViewing_;

    // Only the queue's tasks use what follows.
    int received_ = 0;
    int confirmed_ = 0;
    bool isTurnScheduled_ = false;
    Pace pace_;
    Viewing viewing_;
    std::optional<FaceFinder::Request> settingsWanted_;
    std::optional<double> seekWanted_;
    int stepsWanted_ = 0;
    bool isFrameWanted_ = false;  ///< One frame is to be shown even in a pause, as after a seek.
    bool isRepeatWanted_ = false;
    std::optional<Anchor> anchor_;  ///< Unset after anything that breaks the pace.
    int segment_ = 0;
    std::int64_t dropped_ = 0;
    std::string lastFailure_;
    std::function<void(std::shared_ptr<const AnalysedPicture>)> postAnalysis_;

    pipeline::Framing framing_;
    pipeline::FramingSettings framedWith_;
    SoundPlayer sound_;
    FaceFinder finder_;
    ViewedFaces faces_;
    pipeline::CallbackSink sink_;
    Route recording_;
    Route sending_;
    std::unique_ptr<Reading> reading_;
    TaskQueue queue_;
};

}  // namespace rankface::gui
