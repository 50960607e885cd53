#pragma once

#include "rankface/face.hpp"
#include "tools/evaluation/labels.hpp"

namespace rankface::evaluation {

/// What a detector reaches with one threshold.
struct CurvePoint {
    double lowestScore = 0;
    int falsePositives = 0;
    double recall = 0;
};

/// Recall against false positives, from the highest threshold down.
struct Curve {
    /// `found` has the detections for each labelled image. Best first, a detection is a hit if it overlaps a label
    /// that is still free by more than `hitIou`. Detectors frame a face differently, so with `reframe` all boxes
    /// first get one common shift and stretch: the median over the clear matches.
    Curve(const std::vector<LabelledImage>& labels, const std::vector<std::vector<Face>>& found, bool reframe = true,
          double hitIou = 0.5);

    /// The last point with at most this many false positives for each image.
    [[nodiscard]] CurvePoint atRate(double falsePositivesPerImage) const;
    /// With the detections that score more than this.
    [[nodiscard]] CurvePoint atThreshold(double threshold) const;

    int images = 0;
    int faces = 0;
    std::vector<CurvePoint> points;
};

}  // namespace rankface::evaluation
