#pragma once

// From many accepted windows to one box for each face. All of it takes time in proportion to the windows.

#include <vector>

#include "detector/cascade/scan_plan.hpp"
#include "rankface/face.hpp"

namespace rankface {

/// Appends each window as the classifier's face box, in frame pixels.
void appendFaceBoxes(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                     std::vector<Face>& faces);

/// One face for each cluster, best first: the best window's score and id, and a mean box weighted towards the best
/// windows.
std::vector<Face> groupWindows(std::vector<Face> windows);

/// Non-maximum suppression: the candidates best first, without those that overlap a better one at a similar angle by
/// more than `mostIou`, which must be about a half.
std::vector<Face> suppressOverlaps(std::vector<Face> candidates, double mostIou);

}  // namespace rankface
