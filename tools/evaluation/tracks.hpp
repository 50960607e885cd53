#pragma once

// How well the tracks of a video follow its labelled people.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "rankface/face.hpp"

namespace rankface::evaluation {

/// The faces of each frame, by the frame's number from 0. The id of a label is its person, and that of a detection is
/// its track.
using FacesByFrame = std::map<std::int64_t, std::vector<Face>>;

/// Reads a table with the columns frame, id, x, y, w and h. Errors name `origin` and the line.
FacesByFrame parseTrackLabels(std::string_view bytes, const std::string& origin);
FacesByFrame readTrackLabels(const std::filesystem::path& file);

/// A track counts as having been on a person once it has matched them in this many frames.
inline constexpr int kFramesOnAPerson = 3;

struct TrackFigures {
    int people = 0;
    int tracks = 0;
    double recall = 0;  ///< The share of the labels that have a detection.
    /// IDR: each person is given one track, and this is the share of the labels that have a detection of that track.
    double idRecall = 0;
    int identitySwitches = 0;  ///< How often a person's track differs from the last one that they had.
    int sharedTracks = 0;      ///< The tracks that were on more than one person.
    double framesLate = 0;     ///< The mean number of a person's labels before the first that has a detection.
};

/// In each frame, labels and detections are paired one to one, and a pair counts if its IoU is above `hitIou`.
/// Detections without a label cost nothing, since labels of videos often miss faces.
TrackFigures scoreTracks(const FacesByFrame& labels, const FacesByFrame& found, double hitIou);

}  // namespace rankface::evaluation
