#pragma once

// Turns the many accepted windows around a face into one box. The time grows only linearly with the windows.

#include <vector>

#include "detector/cascade/scan_plan.hpp"
#include "rankface/face.hpp"

namespace rankface {

/// The classifier's face box in a window, in frame pixels.
Box faceBoxOf(const Window& window, const ScanPlan& plan, const Classifier& classifier);

/// Appends that box for each window.
void appendFaceBoxes(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                     std::vector<Face>& faces);

/// Returns one face for each cluster of windows, best first. It has the score and the id of the cluster's best window,
/// and a mean box in which better windows weigh more.
std::vector<Face> groupWindows(std::vector<Face> windows);

/// Non-maximum suppression (NMS). It drops each candidate whose IoU with a better one at a similar angle is above
/// `mostIou`, which must be near 0.5. The rest are returned best first.
std::vector<Face> suppressOverlaps(std::vector<Face> candidates, double mostIou);

}  // namespace rankface
