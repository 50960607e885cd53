#pragma once

// From many accepted windows to one box for each face. All of it takes time in proportion to the windows.

#include <vector>

#include "detector/candidate.hpp"
#include "detector/cascade/scan_plan.hpp"
#include "detector/leaders.hpp"

namespace rankface {

/// Appends each window as the classifier's face box, in frame pixels.
void appendCandidates(const std::vector<Window>& windows, const ScanPlan& plan, const Classifier& classifier,
                      std::vector<Candidate>& faces);

/// One face for each cluster, best first: the best window's score, and a mean box weighted towards the best windows.
std::vector<Candidate> groupWindows(std::vector<Candidate> windows);

/// Hands out faces best first, without those that overlap a better one at a similar angle by more than `mostOverlap`.
/// It compares only as many as it is asked for.
class Thinner {
public:
    Thinner(std::vector<Candidate> faces, double mostOverlap);

    /// Fewer than `count` only at the end.
    std::vector<Candidate> next(int count);

private:
    std::vector<Candidate> faces_;
    double mostOverlap_;
    Leaders leaders_;
    std::size_t seen_ = 0;
};

/// All that a `Thinner` would hand out.
std::vector<Candidate> thinOut(std::vector<Candidate> faces, double mostOverlap);

}  // namespace rankface
