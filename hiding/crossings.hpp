#pragma once

#include <map>

#include "detector/tracking/face_track.hpp"
#include "rankface/findings.hpp"

namespace rankface::hiding {

/// Watches people who come close to each other, and decides when they part whether each surely has their own id.
/// They do if neither was ever lost from sight, or if each looks clearly more like themselves than like the other.
class Crossings {
public:
    /// Call after each frame, with the tracks that have an id and a mask. Appends a doubt for each crossing that has
    /// ended in uncertainty.
    void update(const std::vector<const tracking::FaceTrack*>& tracks, tracking::VideoFrame& frame,
                std::vector<Doubt>& doubts);
    /// Appends a doubt for each crossing that would be uncertain if it ended now.
    void appendUndecided(std::vector<Doubt>& doubts) const;
    void clear() { open_.clear(); }

private:
    struct Member {
        tracking::Patch before;
        /// By how much it looked more like itself than like the other, when it was last found. Unset while it has not
        /// been found since one of the two was lost from sight.
        std::optional<double> lead{};
    };

    struct Crossing {
        std::array<Member, 2> members;
        std::optional<Doubt> doubt{};  ///< Set from the frame in which one was lost from sight.

        /// Takes a frame. A track that has ended is null. Returns whether the crossing goes on.
        bool update(std::array<const tracking::FaceTrack*, 2> both, tracking::VideoFrame& frame);
        [[nodiscard]] bool isUncertain() const;
    };

    std::map<std::pair<int, int>, Crossing> open_;  ///< By the serials of the two tracks.
};

}  // namespace rankface::hiding
