#pragma once

#include "rankface/classifier.hpp"

namespace rankface {

/// A box in pixels of the frame, brow to chin. A tilted face is this box turned about its centre by `angle`.
struct Face : Box {
    double score = 0;  ///< Higher is surer. The scale belongs to the classifier.
    double angle = 0;  ///< Degrees clockwise, above −180 and up to 180.
    int id = 0;        ///< From 1. Two results of one video with the same id show the same face.

    bool operator==(const Face&) const = default;
};

}  // namespace rankface
