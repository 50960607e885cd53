#pragma once

#include <map>
#include <vector>

#include "rankface/face.hpp"

namespace rankface::gui {

/// Gives a frame the same faces and ids, however it is reached.
///
/// A tracker starts anew after each jump, and numbers the faces as it finds them. So a step back could swap two ids.
/// This remembers the faces of the frames that have been seen, and carries their ids over to the tracker's new ones.
class FaceMemory {
public:
    /// Says that the ids of the next faces have nothing to do with those before.
    void trackerRestarted();
    /// The faces to show for the frame at this time, given those that the tracker has found in it.
    std::vector<Face> facesAt(double time, std::vector<Face> tracked);
    /// Takes the faces of a frame that have been found in another way, and whose ids are final.
    void adopt(double time, const std::vector<Face>& faces);
    /// For a source that cannot go back. It keeps only the frame at this time.
    void forgetAllBut(double time);

private:
    using Frames = std::map<double, std::vector<Face>>;

    /// There must be a frame.
    [[nodiscard]] Frames::const_iterator nearestTo(double time) const;
    /// Gives the tracked faces the ids of those remembered ones that they overlap.
    void carryIdsOver(const std::vector<Face>& tracked, const std::vector<Face>& remembered);
    void store(double time, const std::vector<Face>& faces);
    void forgetFarthestFrom(double time);

    Frames frames_;
    std::size_t size_ = 0;         ///< The frames and their faces, counted together.
    std::map<int, int> shownIds_;  ///< By the tracker's id.
    int lastId_ = 0;
    bool hasRestarted_ = false;
};

}  // namespace rankface::gui
