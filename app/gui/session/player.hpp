#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "pipeline/frames/frame_reader.hpp"
#include "rankface/findings.hpp"

namespace rankface::gui {

/// A picture on its way to the screen.
struct PlayedPicture {
    PicturePtr picture;
    std::shared_ptr<const RgbaImage> colour;  ///< Of a very large photo, it is smaller than the picture.
    std::string name;                         ///< It has none of a URL's secrets.
    media::SourceInfo info;
    int source = 0;  ///< Counts the sources that have been opened.
    int run = 0;     ///< Changes at every jump, after which no track carries on.
    std::chrono::steady_clock::time_point arrived = std::chrono::steady_clock::now();
};

/// Decodes a source on a thread of its own, and hands its pictures on at the right time. Another thread opens the
/// next source, so that the old one ends only once that has worked. No method waits for either thread.
class Player {
public:
    struct Status {
        std::string source;  ///< Its name, which has none of a URL's secrets.
        media::SourceInfo info;
        bool opening = false;
        bool playing = true;
        bool ended = false;  ///< The source has failed, or was a stream that is over. It will give no more pictures.
        bool reconnecting = false;
        bool looping = false;
        double speed = 1;
        std::string problem;  ///< Why the last source could not be opened, or has stopped.
        std::string warning;
    };

    /// `onChange` is called when the status has changed of its own accord. `deliver` is called on the player's thread.
    /// It may wait, which slows a file down; for a live source it must not.
    Player(media::SourceOptions options, std::function<void(PlayedPicture)> deliver, std::function<void()> onChange);
    ~Player();
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    /// A source that does not open leaves the last one playing.
    void open(std::string address, std::optional<CameraMode> mode = std::nullopt);
    /// Gives the frames of the source, if it still has this name, the times that they had when it was analysed.
    void useTiming(const std::string& name, const Timing& timing);
    /// See `SourceOptions`. A camera that is open is opened again with it.
    void setMicrophone(std::string microphone);
    void setPlaying(bool playing);
    void setLooping(bool looping);
    void setSpeed(double speed);
    void seek(double seconds);
    /// Playing waits at this time, until a later one is set.
    void waitAt(double seconds);
    /// Pauses, and moves by this many frames either way.
    void step(int frames);

    [[nodiscard]] Status status() const;

private:
    using Clock = std::chrono::steady_clock;
    using Lock = std::unique_lock<std::mutex>;

    using Flag = std::shared_ptr<std::atomic<bool>>;

    /// A source that is ready to take over.
    struct Opened {
        std::string address;
        media::SourceOptions options;
        std::unique_ptr<media::Source> source{};
    };

    template <typename Change>
    void request(Change change);
    void requestOpening(std::string address, std::optional<CameraMode> mode);
    void serve();
    void doNext(Lock& lock);
    void serveOpening();
    void closeSource(Lock& lock);
    void switchToOpened(Lock& lock);
    void playOn(Lock& lock);
    void jump(Lock& lock, double seconds);
    /// Decodes `upcoming_` unless it is there already. False at the end.
    bool fetch(Lock& lock);
    void show(Lock& lock);

    media::SourceOptions options_;  ///< For the next source to open.
    std::function<void(PlayedPicture)> deliver_;
    std::function<void()> onChange_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Status status_;
    std::string address_;                 ///< Of the source in `status_`.
    media::SourceOptions sourceOptions_;  ///< Those that it was opened with.
    std::optional<std::string> openRequest_;
    std::optional<Opened> opened_;
    Flag sourceCancelled_ = std::make_shared<std::atomic<bool>>(false);  ///< Stops the source that was opened last.
    bool sourceIsOpen_ = false;
    bool playingBeforeOpening_ = false;
    std::optional<double> seekRequest_;
    int stepRequest_ = 0;
    double shownTime_ = 0;
    double waitAt_ = std::numeric_limits<double>::infinity();
    bool stopping_ = false;
    /// A moment and the picture time that belongs to it. Unset after anything that breaks the pace.
    std::optional<std::pair<Clock::time_point, double>> anchor_;

    // Only the background thread uses what follows.
    std::unique_ptr<media::Source> source_;
    std::unique_ptr<pipeline::FrameReader> reader_;
    PlayedPicture upcoming_;
    int sourceCount_ = 0;
    int run_ = 0;
    bool atEnd_ = false;
    std::jthread thread_;
    std::jthread opener_;
};

}  // namespace rankface::gui
