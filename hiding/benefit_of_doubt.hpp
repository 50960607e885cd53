#pragma once

#include <vector>

#include "rankface/face.hpp"

namespace rankface::hiding {

/// No face gains more than this.
inline constexpr double kMostBenefitOfDoubt = 3.6;

/// Raises the scores of faces of which a photo shows little: small ones, above all in a crowd, and those that its
/// border cuts. They score low even when they are true. In a video they get further chances, but a photo gives them
/// only one.
void giveBenefitOfDoubt(std::vector<Face>& faces, Size photo, double sureScore);

}  // namespace rankface::hiding
