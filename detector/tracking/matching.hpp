#pragma once

#include "detector/tracking/face_track.hpp"

namespace rankface::tracking {

/// Decides which of a frame's detections belongs to which track, by place, size and appearance. Tracks with an id
/// choose first, and tentative ones in a second round. Weak detections carry tracks on, as in ByteTrack. They take part
/// in the same round at a discount, since a track whose own face is weak would otherwise take a neighbour's sure one. A
/// detection whose `id` is above 0 was given by the user, and belongs only to a track with that `givenId`. Returns for
/// each track the index of its detection.
std::vector<std::optional<int>> matchDetections(const std::vector<FaceTrack>& tracks,
                                                std::vector<Detection>& detections, double sureScore);

}  // namespace rankface::tracking
