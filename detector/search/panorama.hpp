#pragma once

#include <functional>
#include <vector>

#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface {

// For a picture whose left edge meets its right edge.

/// The faces on that seam, as they lie at the left edge, so that a centre may be a little outside the picture. `search`
/// is given a strip with the seam down its middle.
std::vector<Face> facesOnSeam(const Picture& panorama, const std::function<std::vector<Face>(const Picture&)>& search);
/// The faces of a picture `turn` pixels wide, best first, with those on its seam in place of their halves.
std::vector<Face> withSeamFaces(std::vector<Face> faces, const std::vector<Face>& onSeam, double turn);
/// Moves a face whose centre is left of the picture to its right edge.
void wrapIntoPicture(Face& face, double turn);

}  // namespace rankface
