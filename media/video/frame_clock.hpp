#pragma once

#include <cstdint>
#include <deque>
#include <optional>

namespace rankface::media::ffmpeg {

/// Gives each frame of a video a time that is later than the one before, whatever presentation timestamps (PTS) the
/// file states. Masks are looked up by time, so a frame must get the same one however it is reached.
///
/// A PTS that is out of order among its next `kLookAhead` neighbours is a *stray*, and is put between them. That repair
/// depends only on nearby frames. So after a seek, the clock gives the same times as one that ran from the start, once
/// `kLookAhead` frames have passed. A *step back* that lasts longer shifts all later frames, and a clock that starts
/// after it cannot know that. A gap in the timestamps is a pause, and is kept.
///
/// All times are in the stream's time base.
class FrameClock {
public:
    static constexpr std::size_t kLookAhead = 8;

    struct Options {
        std::int64_t usualStep = 1;  ///< From one frame to the next.
        std::int64_t leastStep = 1;
        std::int64_t firstTime = 0;  ///< For a first frame that has no PTS.
        /// False for a live source, whose frames must not wait for later ones.
        bool looksAhead = true;
        /// Whether the first frame waits too. From a pipe, that would hold back the first result.
        bool looksAheadAtFirst = true;
    };

    /// What became of one frame's PTS.
    struct Tick {
        enum class Kind { stated, invented, repaired, steppedBack };

        std::int64_t time = 0;
        Kind kind = Kind::stated;
    };

    FrameClock() = default;
    explicit FrameClock(const Options& options) : options_(options) {}

    /// Takes the next frame in display order. `duration` is 0 if it is not known.
    void push(std::optional<std::int64_t> pts, std::int64_t duration);
    /// Says that no more frames will come.
    void end() { ended_ = true; }

    /// Whether `pop` needs more frames first. Only a frame with an unusual PTS has to wait for later ones.
    [[nodiscard]] bool needsMore() const;
    /// The time of the oldest frame, of which there must be one.
    Tick pop();

private:
    struct Waiting {
        std::int64_t pts;
        Tick::Kind kind;
    };

    [[nodiscard]] std::int64_t shifted(std::size_t index) const;
    /// Whether a time can be that of the frame after the last one, or of one so many frames later still.
    [[nodiscard]] bool isLater(std::int64_t time, std::size_t framesBetween = 0) const;
    [[nodiscard]] bool isOneStepLater(std::int64_t time) const;
    /// The time for the oldest frame that spaces it evenly between the last one and the one at `index`.
    [[nodiscard]] std::int64_t evenlyBefore(std::size_t index) const;

    [[nodiscard]] Tick placeFirst() const;
    Tick placeAfterGap();
    Tick placeAfterStepBack();

    Options options_;
    std::deque<Waiting> waiting_;
    std::optional<std::int64_t> expectedPts_;
    bool started_ = false;
    bool ended_ = false;
    std::int64_t last_ = 0;
    std::int64_t shift_ = 0;
};

}  // namespace rankface::media::ffmpeg
