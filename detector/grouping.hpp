#pragma once

// From many accepted windows to one box for each face. All of it takes time in proportion to the windows.

#include <vector>

#include "detector/scan_plan.hpp"
#include "rankface/face.hpp"

namespace rankface {

/// Appends each window as the classifier's face box, in frame pixels.
void appendAsFaces(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                   std::vector<Face>& faces);

/// One face for each cluster, best first: the best window's score, and a mean box weighted towards the best windows.
std::vector<Face> groupWindows(std::vector<Face> windows);

/// Best first, without those that overlap a better one at a similar angle by more than `mostOverlap`.
std::vector<Face> thinOut(std::vector<Face> faces, double mostOverlap);

}  // namespace rankface
