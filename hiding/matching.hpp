#pragma once

#include "hiding/open_track.hpp"

namespace rankface::hiding {

/// Decides which of the faces that were found in a frame belongs to which track, by place and by appearance. Tracks
/// that have an id choose first, and sure faces go before weak ones. Returns for each track the index of its face.
std::vector<std::optional<int>> matchFaces(const std::vector<OpenTrack>& tracks, const std::vector<Face>& faces,
                                           KeptFrame& frame, double sureScore);

}  // namespace rankface::hiding
