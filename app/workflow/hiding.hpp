#pragma once

#include <deque>
#include <optional>

#include "hiding/painting.hpp"
#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface::workflow {

/// Holds frames back, so that a face that is missed in one is still covered by what its neighbours in time saw.
/// That bridges gaps, and extends every track both ways.
class MaskSchedule {
public:
    struct Entry {
        PicturePtr picture;
        std::vector<Face> faces;
    };

    /// A face counts for `reach` frames before and after it is seen.
    explicit MaskSchedule(int reach) : reach_(reach) {}

    void push(PicturePtr picture, std::vector<Face> faces);
    /// The next frame with all that is to be covered in it, once enough later ones are known or `atEnd` is set.
    std::optional<Entry> pop(bool atEnd);

private:
    struct Seen {
        Entry entry;
        Size size;
    };

    /// From the frames on one side: the nearest sighting of each face that this frame lacks, and its distance.
    [[nodiscard]] std::vector<std::pair<Face, int>> borrow(int direction) const;

    int reach_;
    std::deque<Seen> frames_;
    int next_ = 0;
};

}  // namespace rankface::workflow
