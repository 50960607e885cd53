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

/// In degrees. All three are 0 for an upright face that looks into the camera.
struct Pose {
    double yaw = 0;    ///< Positive when the nose points to the right of the picture, with the face set upright.
    double pitch = 0;  ///< Positive when it points up.
    double roll = 0;   ///< Clockwise, as `Face::angle` is.

    bool operator==(const Pose&) const = default;
};

/// What the network that places the landmarks tells besides them.
struct FaceDetails {
    Pose pose;
    /// From 0 for shut to 1 for open, in the order of the landmarks. An eye that cannot be seen counts as open.
    std::array<double, 2> eyesOpen{};
    double mouthOpen = 0;  ///< From 0 for lips that touch to 1 for lips that are well apart.

    bool operator==(const FaceDetails&) const = default;
};

/// A box in pixels of the frame, brow to chin. A tilted face is this box turned about its centre by `angle`.
struct Face : Box {
    double score = 0;  ///< Higher is surer. The scale belongs to the classifier.
    double angle = 0;  ///< Degrees clockwise, above −180 and up to 180.
    int id = 0;        ///< From 1. Two results of one video with the same id show the same face.
    /// Set when a model's networks found the face. A cascade alone gives none. They may lie outside the frame.
    std::optional<Landmarks> landmarks{};
    /// In a video, the face was not found in this frame. The box is where it is expected, and the score is its last.
    bool predicted = false;
    /// Set with the landmarks, if the model has learned them. The built-in model has. A project does not keep them.
    std::optional<FaceDetails> details{};

    bool operator==(const Face&) const = default;
};

}  // namespace rankface
