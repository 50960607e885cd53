#pragma once

#include <functional>
#include <vector>

#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface {

/// The faces in a picture whose left edge meets its right edge, best first. `search` is given a strip with that seam
/// down its middle, and then the picture itself. A face on the seam has its centre in the picture.
std::vector<Face> searchAllAround(const Picture& panorama,
                                  const std::function<std::vector<Face>(const Picture&)>& search);

}  // namespace rankface
