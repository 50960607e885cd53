#pragma once

// What a search asks of an engine for one frame, as plain data. It leaves an engine no choice that affects the result.
// For each query, an engine does this:
//
// 1. Each proposer proposes candidates in each area, and non-maximum suppression is applied to those of each.
// 2. The seeds join them.
// 3. They go through the steps.
// 4. Those that are left are grouped into faces, which get their landmarks.
//
// A cascade that runs alone has only the first half of the first part, and the last.

#include <span>

#include "detector/cascade/scan_plan.hpp"
#include "detector/engine/trace.hpp"
#include "detector/search/method.hpp"
#include "detector/search/pyramid_levels.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

/// The places of one scale at which a sliding network looks, its cells. They are fixed by the frame's corner and the
/// angle, so a larger region or a wider range of sizes only adds cells.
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

/// What the proposers look at in one region at one angle.
struct Area {
    int group = 0;  ///< Of its candidates.
    Rect region;
    Bounds bounds{};  ///< The corners of a turned search lie outside the region.
    ScanPlan scan{};
    std::vector<Lattice> levels{};                ///< The face boxes of the windows of each of the scan's levels.
    std::vector<std::vector<CellGrid>> slides{};  ///< For each of the method's sliding proposers.
    std::vector<PyramidLevel> pyramid{};          ///< What the feature pyramid network looks at.

    /// Cuts a grid into parts of at most `most` cells, and leaves out what can propose nothing within the bounds.
    [[nodiscard]] std::vector<CellGrid> tilesOf(const CellGrid& grid, Size most, int stride) const;
};

/// Asks for one list of faces.
struct Query {
    std::vector<Area> areas{};
    std::vector<Candidate> seeds{};  ///< Candidates that need no proposer.
    /// The answer is seldom needed. An engine that can run a second job cheaply may leave it out.
    bool optional = false;
};

/// Where a job looks for a face that is known from the frame before.
struct NearSearch {
    struct Attempt {
        int query = 0;
        double leastIou = 0;  ///< The intersection over union at which a face counts as the known one.
    };

    Face known;
    std::vector<Attempt> attempts{};  ///< The first that finds the face counts.

    /// `facesOf` answers a query, and is called for no more of them than it takes.
    [[nodiscard]] std::optional<Face> find(const std::function<std::vector<Face>(int query)>& facesOf) const;
};

struct Job {
    /// A job without queries. `scope` is in the pixels of the frame.
    Job(MethodPtr itsMethod, Scope itsScope, Size itsFrame);

    /// Adds a search of the whole scope at these angles. Returns the number of its query.
    int addWholeFrame(std::span<const double> angles);
    /// The same for only those faces of the scope that reach into one of these regions. Some others may be found too.
    /// Those that are wider than `widestFace` are left out.
    int addRegions(std::span<const Rect> regions, std::span<const double> angles,
                   std::optional<double> widestFace = std::nullopt);
    /// Adds optional queries for a face that has moved a little. A cascade alone takes the nearest of the angles.
    NearSearch addNear(const Face& known, std::span<const double> angles);
    /// A job that only gives these faces their landmarks, with a query for each.
    static Job forLandmarks(MethodPtr method, Size frame, std::span<const Face> faces);

    /// The same job with just one of its queries, which is then not optional.
    [[nodiscard]] Job only(int query) const;
    /// Whether a face scores enough, and lies in the scope.
    [[nodiscard]] bool wants(const Face& face) const;
    /// Whether a box lies in one of the scope's regions. It lies where its centre is. The pyramid network also finds
    /// faces whose centres are beyond the frame's border, so for it only the part in the frame counts.
    [[nodiscard]] bool hasInScope(const Box& box) const;
    /// What the method's cascade scans, or would scan, in the first region. It is for looking inside the cascade.
    [[nodiscard]] ScanPlan uprightScan() const;

    MethodPtr method;
    Scope scope;
    Size frame;
    std::span<const Step> steps;  ///< Of the method.
    double threshold;             ///< What a face must score more than. At first, it is the method's.
    double narrowestFace;         ///< Of those that are reported. At first, it is the scope's least size.
    bool wantsAll = false;        ///< Returns every face, whatever the threshold and the scope.
    std::vector<Query> queries;
    std::vector<int> queryOfGroup;
    bool timed = false;              ///< The result is to have the time of each step, which can slow a GPU down.
    std::shared_ptr<Trace> trace{};  ///< If set, it is filled in for the job's last query.
};

}  // namespace rankface
