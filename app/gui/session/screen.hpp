#pragma once

#include "app/gui/session/playback.hpp"

namespace rankface::gui {

/// The last few seconds of one figure, for a plot.
class History {
public:
    void add(double value);

    [[nodiscard]] const std::vector<float>& values() const { return values_; }
    [[nodiscard]] float mean() const;
    /// Of the last few values, so that it follows a change soon.
    [[nodiscard]] float recentMean() const;

private:
    std::vector<float> values_;
};

/// All are in milliseconds. The steps of the search are timed only in Inspect.
struct FrameTimes {
    History interval;  ///< Between two frames.
    History latency;
    History search;  ///< The sum of those below.
    History preprocess;
    History pyramid;
    History sums;
    History cascade;
    History verifier;
    History grouping;

    /// 0 until it is known.
    [[nodiscard]] float framesPerSecond() const { return interval.mean() > 0 ? 1000 / interval.mean() : 0; }
};

/// What has come from the playback: the picture to draw, its faces, and the figures of the source so far.
class Screen {
public:
    // For `Playback::Listener`.
    void takeArrival(PlayedPicture played) { arrival_ = std::move(played); }
    void takeAnalysis(std::shared_ptr<const AnalysedPicture> analysis);
    void takeRecord(const FrameRecord& record);

    /// Call it before `shown`, with the present state.
    void follow(bool hidesFaces, bool isPlaying);

    /// The picture to draw. While faces are only marked, that of a camera or a photo does not wait for its search, and
    /// so may be newer than the analysis.
    [[nodiscard]] const PlayedPicture& shown() const;
    /// Never null. It has no picture until the first has been analysed.
    [[nodiscard]] const std::shared_ptr<const AnalysedPicture>& analysis() const { return analysis_; }
    [[nodiscard]] const FrameRecord& lastRecord() const { return lastRecord_; }
    /// What the source's header says, unless a later frame has shown that to be too short. It is above 0.
    [[nodiscard]] double duration() const { return duration_; }
    /// Who has been in the pictures of a camera or a stream.
    [[nodiscard]] const pipeline::Presence& presence() const { return presence_; }
    [[nodiscard]] const FrameTimes& times() const { return times_; }

private:
    std::shared_ptr<const AnalysedPicture> analysis_ = std::make_shared<AnalysedPicture>();
    PlayedPicture arrival_;
    bool hidesFaces_ = true;
    FrameRecord lastRecord_;
    double duration_ = 1;
    pipeline::Presence presence_;
    FrameTimes times_;
};

}  // namespace rankface::gui
