#pragma once

#include "hiding/track_log.hpp"
#include "rankface/analysis.hpp"

namespace rankface {

/// The tracker with the policy for hiding, the frames that it may still go back to, and what it has found.
class VideoAnalysis::State {
public:
    /// Gives the sure and the weak faces of the current frame. The tracks are where they are expected in it.
    using Searcher =
        std::function<std::vector<Face>(const tracking::SearchPlan&, const std::vector<tracking::FaceTrack>&)>;

    State(const Options& options, Findings earlier);

    void treatReturnsAs(Returns returns);
    /// Does not call `search` for a frame that an earlier run has searched.
    void add(GreyView pixels, double time, const Searcher& search);
    [[nodiscard]] int delay() const { return logOptions_.framesFollowed + logOptions_.framesToSettle; }
    [[nodiscard]] Findings soFar(double since) const;
    [[nodiscard]] Findings newest() const;
    Findings finish();

private:
    struct SearchedFrame {
        double time = 0;
        std::uint64_t hash = 0;  ///< Of the pixels of all frames up to this one.
    };

    std::vector<Face> facesOfFrame(double time, const tracking::SearchPlan& plan, const Searcher& search);
    /// The tracks go on through a dissolve, since both its pictures show faces. It counts as a cut all the same.
    void noteDissolve();
    /// The last frame whose masks are final, if there is one.
    [[nodiscard]] std::optional<SearchedFrame> lastFinal() const;

    hiding::TrackLog::Options logOptions_;
    tracking::FaceTracker tracker_;
    hiding::TrackLog log_;
    Findings header_;  ///< All but the tracks, the doubts and `foundSoFar`.
    std::optional<std::vector<FoundFace>> found_;
    double searchedEarlierUntil_ = -std::numeric_limits<double>::infinity();
    hiding::RecentFrames recent_;
    std::unique_ptr<tracking::VideoFrame> spare_;  ///< Its memory serves the next frame.
    /// Each frame that is not final, and the one before them. A cut does not clear it.
    std::deque<SearchedFrame> searched_;
};

/// Findings to which nothing more will be added.
Findings completed(Findings findings);

}  // namespace rankface
