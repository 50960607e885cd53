#pragma once

#include <vector>

#include "imaging/canvas.hpp"
#include "rankface/face.hpp"

namespace rankface {

/// Writes each face's id on a tag at the top left of its box, which `margin` widens as it does a mask. A tag that would
/// cover another one moves to the next corner, and is left out if none is free.
void paintIdTags(const Canvas& canvas, const std::vector<Face>& faces, double margin);

}  // namespace rankface
