#pragma once

// How well a detector finds the labelled faces of photos.

#include "rankface/face.hpp"
#include "tools/evaluation/labels.hpp"

namespace rankface::evaluation {

/// The detections of each labelled image, in the order of the labels.
using Detections = std::vector<std::vector<Face>>;

/// What a detector reaches with one threshold.
struct CurvePoint {
    double lowestScore = 0;
    int falsePositives = 0;
    double recall = 0;
};

struct MatchRules {
    /// Detectors frame a face differently. So all boxes first get one common shift and stretch, which is the median
    /// over the clear matches.
    bool reframe = true;
    /// A detection is a hit if its IoU with a label is above this, and no better detection has taken that label.
    double hitIou = 0.5;
};

/// Recall against false positives, from the highest threshold down.
struct Curve {
    Curve(const std::vector<LabelledImage>& labels, const Detections& found, const MatchRules& rules);

    /// The last point with at most this many false positives for each image.
    [[nodiscard]] CurvePoint atRate(double falsePositivesPerImage) const;
    /// The point for the detections that score more than this.
    [[nodiscard]] CurvePoint atThreshold(double threshold) const;

    int images = 0;
    int faces = 0;
    std::vector<CurvePoint> points;
};

/// The average precision (AP) in one of `kSubsets`, by the protocol of the WIDER FACE benchmark. Boxes are taken as
/// they are. Returns nothing if no label is in that subset.
std::optional<double> averagePrecision(const std::vector<LabelledImage>& labels, const Detections& found,
                                       std::size_t subset);

}  // namespace rankface::evaluation
