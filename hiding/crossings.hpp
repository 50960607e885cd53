#pragma once

#include <map>

#include "hiding/open_track.hpp"

namespace rankface::hiding {

/// Whether two faces overlap by enough to be taken for each other.
bool isClose(const Box& a, const Box& b);
/// Whether the head of the first face, which is larger than its box, may be covering the second.
bool mayHide(const Box& front, const Box& behind);

/// Watches people who come close to each other, and decides when they part whether each still has their own id.
/// They do if neither was ever lost from sight, or if each looks clearly more like themselves than like the other.
class Crossings {
public:
    /// Call after each frame. Appends a doubt for each crossing that has ended in uncertainty.
    void update(const std::vector<OpenTrack>& tracks, KeptFrame& frame, std::vector<Doubt>& doubts);
    /// Appends a doubt for each crossing that would be uncertain if it ended now.
    void appendUndecided(std::vector<Doubt>& doubts) const;
    void clear() { open_.clear(); }

private:
    struct Member {
        Appearance before;
        /// By how much it looked more like itself than like the other, when it was last found. Unset while it has not
        /// been found since one of the two was lost from sight.
        std::optional<double> lead{};
    };

    struct Crossing {
        std::array<Member, 2> members;
        std::optional<Doubt> doubt{};  ///< Set from the frame in which one was lost from sight.

        [[nodiscard]] bool isUncertain() const;
    };

    std::map<std::pair<int, int>, Crossing> open_;
};

}  // namespace rankface::hiding
