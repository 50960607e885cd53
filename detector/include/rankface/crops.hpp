#pragma once

// Cutting faces out of a picture. Each result owns its pixels. These functions keep nothing, so any thread may call
// them.

#include "rankface/face.hpp"

namespace rankface {

/// A face turned upright, with `margin` face sizes added on each side, and scaled to `width` pixels unless that is 0.
/// A face that is about upright and not scaled is copied as it is, and clipped to the picture.
RANKFACE_API RgbaImage cropFace(RgbaView picture, const Face& face, double margin = 0.2, int width = 0);

/// The side of the picture that face recognition networks of the ArcFace family take.
inline constexpr int kAlignedSide = 112;

/// The face turned, scaled and moved so that its landmarks lie as near as they can to ArcFace's places for them.
/// A side that is a multiple of 128 has InsightFace's wider framing. Beyond the picture it is black.
/// Throws `UsageError` if the face has no landmarks.
RANKFACE_API RgbaImage alignFace(RgbaView picture, const Face& face, int side = kAlignedSide);

}  // namespace rankface
