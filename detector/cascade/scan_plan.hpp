#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "detector/cascade/cascade.hpp"
#include "imaging/sampling.hpp"

namespace rankface {

/// A level of the image pyramid: a picture that is sampled from one octave of the frame.
struct Level {
    int octave = 0;
    Sampling sampling;
    Size size;
    /// The score that its windows start with, from 0 to `kMaxStartScore`. More lets weaker windows through.
    Score startScore = 0;

    bool operator==(const Level&) const = default;
};

inline constexpr Score kMaxStartScore = 8 * kScoreUnit;

/// Says exactly which levels a back end makes of a frame and scans, so that all back ends get the same result.
struct ScanPlan {
    /// For a search at an angle: a rotated copy of the frame, from which the levels are then made.
    std::optional<Level> rotated;
    double degrees = 0;
    std::vector<Level> levels;

    bool operator==(const ScanPlan&) const = default;
};

struct ScanRequest {
    Rect region;            ///< Must lie in the frame.
    double firstScale = 1;  ///< The size of a pixel of the finest level, in pixels of the frame.
    double lastScale = std::numeric_limits<double>::infinity();
    int levelsPerOctave = 4;
    double degrees = 0;
    /// Adds a sixth of a window around each level, to find faces that the border cuts.
    bool padded = true;
    /// The start score that each doubling of the scale adds. Coarse levels have few windows, so it costs little to let
    /// more of them through.
    double leniency = 0;
};

ScanPlan planScan(const ScanRequest& request, Size window);

/// A window that no stage rejected. `x` and `y` are its top left corner in its level.
struct Window {
    int level = 0;
    int y = 0;
    int x = 0;
    Score score = 0;

    auto operator<=>(const Window&) const = default;
};

/// Maps a box in a level to the frame, where it is rotated about its centre by `plan.degrees`.
Box boxInFrame(const ScanPlan& plan, int level, const Box& box);

/// Part of a level, counted in windows. Neighbouring tiles overlap in pixels, but share no window.
struct Tile {
    int level = 0;
    Rect windows;
    Score startScore = 0;
};

/// Cuts every level into tiles of about equal size, none with more than `most` windows each way.
std::vector<Tile> cutIntoTiles(const ScanPlan& plan, const Cascade& cascade, Size most);

}  // namespace rankface
