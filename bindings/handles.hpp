#pragma once

// What stands behind the C interface's handles.

#include <limits>

#include "rankface.h"
#include "rankface/pipeline.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are C's.
struct rankface_faces {
    std::vector<rankface_face> faces;
};

struct rankface_detector {
    rankface::Pipeline pipeline;
    /// For hiding, the pipeline also finds weak faces, as it does in the program. They are not reported.
    double sureScore = -std::numeric_limits<double>::infinity();
    rankface::GreyImage scratch{};

    /// A new list of those that are to be reported, from the pipeline's faces in a picture of this size.
    [[nodiscard]] rankface_faces* listOf(const std::vector<rankface::Face>& found, rankface::Size picture) const;
};
// NOLINTEND(readability-identifier-naming)
