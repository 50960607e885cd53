#pragma once

// How a face is turned, and how good a picture of it there is. These functions keep nothing, so any thread may call
// them.

#include <optional>

#include "rankface/face.hpp"

namespace rankface {

/// That of the face's details. Without those, it is the pose in which a mean head fits the landmarks best, which is far
/// less exact. Nothing for a face without landmarks.
RANKFACE_API std::optional<Pose> poseOf(const Face& face);

/// From 0 to 1. It falls with blur, small size, darkness, a head that is turned away, shut eyes, and whatever covers or
/// cuts off a part of the face. It ranks the pictures of a face. Throws `UsageError` for a face without a size.
RANKFACE_API double qualityOf(GreyView picture, const Face& face);

}  // namespace rankface
