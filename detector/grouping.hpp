#pragma once

// From many accepted windows to one box for each face. All of it takes time in proportion to the windows.

#include <vector>

#include "detector/candidate.hpp"
#include "detector/cascade/scan_plan.hpp"

namespace rankface {

/// Appends each window as the classifier's face box, in frame pixels.
void appendCandidates(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                      std::vector<Candidate>& faces);

/// One face for each cluster, best first: the best window's score, and a mean box weighted towards the best windows.
std::vector<Candidate> groupWindows(std::vector<Candidate> windows);

/// Non-maximum suppression: the candidates best first, without those that overlap a better one at a similar angle by
/// more than `mostOverlap`, which must be about a half.
std::vector<Candidate> thinOut(std::vector<Candidate> candidates, double mostOverlap);

}  // namespace rankface
