#pragma once

#include "app/workflow/review.hpp"

namespace rankface::workflow {

/// An HTML page that needs no other file: each person's thumbnail and times, the doubtful places, and each photo with
/// its count.
std::string reportPage(const std::vector<Review>& reviews);

}  // namespace rankface::workflow
