#pragma once

#include "detector/search/search.hpp"

namespace rankface::gui {

/// What two searches have found in the same picture. Neither tracks, so that each does all its work in every frame.
struct Comparison {
    struct Side {
        std::vector<Face> shared;  ///< The other has found these too.
        std::vector<Face> own;
        double milliseconds = 0;
        // Over all the pictures so far.
        std::int64_t facesInAll = 0;
        std::int64_t ownInAll = 0;
        double millisecondsInAll = 0;
    };

    Side pinned;
    Side current;
    std::int64_t pictures = 0;

    /// Searches a further picture with both.
    void add(const Picture& picture, Search& pinnedSearch, Search& currentSearch);
};

}  // namespace rankface::gui
