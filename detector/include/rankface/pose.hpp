#pragma once

// How a face is turned, and how good a picture of it there is. These functions keep nothing, so any thread may call
// them.

#include <optional>

#include "rankface/face.hpp"

namespace rankface {

/// In degrees. All three are 0 for an upright face that looks into the camera.
struct Pose {
    double yaw = 0;    ///< Positive when the nose points to the right of the picture, with the face set upright.
    double pitch = 0;  ///< Positive when it points up.
    double roll = 0;   ///< Clockwise, as `Face::angle` is.
};

/// The pose in which a mean head fits the face's landmarks best. Nothing for a face without landmarks.
RANKFACE_API std::optional<Pose> poseOf(const Face& face);

/// From 0 to 1. It falls with blur, small size, darkness, and with whatever covers or cuts off a part of the face. It
/// ranks the pictures of a face; its pose does not count. Throws `UsageError` for a face without a size.
RANKFACE_API double qualityOf(GreyView picture, const Face& face);

}  // namespace rankface
