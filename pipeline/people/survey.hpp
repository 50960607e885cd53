#pragma once

#include <span>

#include "pipeline/frames/face_sources.hpp"
#include "pipeline/people/presence.hpp"
#include "pipeline/records/records.hpp"

namespace rankface::pipeline {

/// The faces of a video, frame by frame and person by person, as far as it has been searched. It answers a timeline's
/// questions in a time that hardly grows with the video's length.
class Survey {
public:
    struct Frame {
        FramePlace place;
        std::vector<Face> faces;
    };
    /// Where a person looks best.
    struct Portrait {
        double time = 0;
        Box box;
        double quality = -1;
    };

    /// Takes the next frame, which must be later than the last.
    void add(const MaskedPicture& masked);

    [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
    /// When the last frame stops showing.
    [[nodiscard]] double end() const { return end_; }
    [[nodiscard]] const std::vector<double>& cuts() const { return cuts_; }
    [[nodiscard]] const std::map<int, std::vector<Stay>>& stays() const { return presence_.stays(); }
    /// Everyone, in the order in which they first came.
    [[nodiscard]] const std::vector<int>& people() const { return people_; }
    [[nodiscard]] const Portrait& portraitOf(int id) const { return portraits_.at(id).best; }
    /// When anyone came, in order.
    [[nodiscard]] const std::vector<double>& arrivals() const { return arrivals_; }

    /// Null if there is none with this very time.
    [[nodiscard]] const Frame* frameAt(double time) const;
    /// Of the frames that show between these times, the first with the most faces. Null if none does.
    [[nodiscard]] const Frame* busiestBetween(double from, double until) const;
    /// Null if there is none.
    [[nodiscard]] const Frame* firstWithFaces(int least) const;

private:
    struct PortraitChoice {
        Portrait best;
        std::optional<double> lastJudged;
    };

    void judgePortrait(const Picture& picture, const Face& face);
    /// Of two indices of frames, the first unless the second has more faces.
    [[nodiscard]] std::size_t busier(std::size_t first, std::size_t second) const;
    void indexNewestFrame();

    std::vector<Frame> frames_;
    /// A segment tree. Entry i of level n is the index of the busiest of the 2^n frames from i × 2^n on.
    std::vector<std::vector<std::size_t>> busiest_;
    double end_ = 0;
    std::vector<double> cuts_;
    Presence presence_;
    std::vector<int> people_;
    std::vector<double> arrivals_;
    std::map<int, PortraitChoice> portraits_;
};

}  // namespace rankface::pipeline
