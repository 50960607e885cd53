#pragma once

// What a search asks of the verifier for one frame, as plain data. It leaves a back end no choice that affects the
// result. The steps are these:
//
// 1. The cascade and the proposer each propose spots, and of rivals among its own only the best go on.
// 2. The seeds join them.
// 3. The screen, if the preset has it, corrects and scores them all.
// 4. Before each look of the refiner, the weak spots and the worse of rivals are dropped.

#include "detector/cascade/scan_plan.hpp"
#include "detector/verifier/verifier.hpp"

namespace rankface {

/// Where a search looks for faces, in the pixels of its frame.
struct SearchArea {
    Rect region;  ///< Must lie in the frame. The centres of the faces lie in it.
    double smallest = 0;
    double largest = 0;
    double degrees = 0;
};

/// The places of one scale at which the proposer looks, its cells. They are fixed by the frame's corner and the angle,
/// so a larger region or a wider range of sizes only adds cells.
struct CellGrid {
    int octave = 0;
    Sampling sampling;  ///< Of the picture that the network slides over.
    Lattice lattice;
    Size cells;

    /// The same for a part of it. `stride` is the network's.
    [[nodiscard]] CellGrid part(const Rect& of, int stride) const {
        return {octave, sampling.from(of.x * stride, of.y * stride), lattice.from(of.x, of.y), of.size()};
    }
};

std::vector<CellGrid> planCells(const FaceNetwork& proposer, int levelsPerOctave, const SearchArea& area);
/// The face boxes of a level's windows. Columns and rows count the level's pixels.
Lattice latticeOf(const ScanPlan& plan, int level, const Classifier& cascade);

/// The proposals of one region at one angle.
struct Sweep {
    int group = 0;  ///< Even. The proposer's spots have the next number until they have been thinned out.
    /// The least and the most that a proposal's centre may be. The corners of a turned search lie outside the region.
    std::array<int, 4> bounds{};
    ScanPlan scan{};
    std::vector<Lattice> levels{};  ///< One for each of the scan's.
    std::vector<CellGrid> grids{};

    [[nodiscard]] bool holds(const Spot& spot) const {
        return spot.x >= bounds[0] && spot.y >= bounds[1] && spot.x <= bounds[2] && spot.y <= bounds[3];
    }
};

struct Job {
    std::vector<Sweep> sweeps{};
    std::vector<Spot> seeds{};
};

/// One run of a network over all the spots that are left.
struct Look {
    const FaceNetwork* network = nullptr;
    /// Spots that score less, and the worse of rivals, are dropped first. Unset: none is.
    std::optional<Score> least{};
    int weight = 0;  ///< Of the network's score against the one before, in `spots::SHARE_BITS`.
    bool mirrored = false;
};

/// Steps 3 and 4 for a preset.
std::vector<Look> looksOf(const Verifier& verifier, const Effort& effort);

/// A spot that has had every look.
struct Finding {
    Spot spot{};
    std::optional<Landmarks> landmarks{};  ///< A back end may leave them for when they are asked for.
};

}  // namespace rankface
