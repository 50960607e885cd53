#pragma once

#include <array>
#include <optional>

#include "rankface/image.hpp"

namespace rankface {

/// A place in a frame, in pixels from its top left corner.
struct FacePoint {
    double x = 0;
    double y = 0;

    bool operator==(const FacePoint&) const = default;
};

/// The eye, the other eye, the tip of the nose, the corner of the mouth and its other corner. Of each pair, the first
/// is the one on the left when the face is seen upright.
using Landmarks = std::array<FacePoint, 5>;

/// A box in pixels of the frame, brow to chin. A tilted face is this box turned about its centre by `angle`.
struct Face : Box {
    double score = 0;  ///< Higher is surer. The scale belongs to the classifier.
    double angle = 0;  ///< Degrees clockwise, above −180 and up to 180.
    int id = 0;        ///< From 1. Two results of one video with the same id show the same face.
    /// Set when a model's networks found the face. A cascade alone gives none. They may lie outside the frame.
    std::optional<Landmarks> landmarks{};
    /// In a video, the face was not found in this frame. The box is where it is expected, and the score is its last.
    bool predicted = false;

    bool operator==(const Face&) const = default;
};

}  // namespace rankface
