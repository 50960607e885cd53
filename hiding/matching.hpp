#pragma once

#include "hiding/open_track.hpp"
#include "rankface/analysis.hpp"

namespace rankface::hiding {

/// Decides which of the faces that were found in a frame belongs to which track, by place and by appearance. Tracks
/// that have an id choose first, and sure faces go before weak ones. A face that is given belongs
/// only to a track with the same id, or if it has none to one without. Returns for each track the index of its face.
std::vector<std::optional<int>> matchFaces(const std::vector<OpenTrack>& tracks, const std::vector<Face>& faces,
                                           KeptFrame& frame, const VideoAnalysis::Options& options);

}  // namespace rankface::hiding
