#pragma once

// What stands behind the C interface's handles.

#include "bindings/hiding_tracker.hpp"
#include "rankface.h"
#include "rankface/hider.hpp"
#include "rankface/masks.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are C's.
struct rankface_faces {
    std::vector<rankface_face> faces;
};

struct rankface_detector {
    rankface::Model model;
    rankface::PipelineOptions options;
    std::optional<rankface::Hider> hider{};  ///< Set if it is for hiding. The pipeline then only gives landmarks.
    rankface::bindings::HidingTracker hidingTracker{};
    std::optional<rankface::Pipeline> pipeline{};
    std::string warnings{};  ///< About hiding with these options, each in a line.
    rankface::GreyImage scratch{};
    bool givesPose = false;

    /// Each returns a new list.
    [[nodiscard]] rankface_faces* detect(const rankface::Picture& picture);
    [[nodiscard]] rankface_faces* track(const rankface::Picture& frame);
    /// The same for the faces that hiding has followed into a frame, which have no landmarks yet.
    [[nodiscard]] rankface_faces* listOfFollowed(std::vector<rankface::Face> followed, const rankface::Picture& frame);

private:
    [[nodiscard]] rankface_faces* listOf(const std::vector<rankface::Face>& found,
                                         const rankface::Picture& picture) const;
};
// NOLINTEND(readability-identifier-naming)

namespace rankface::bindings {

/// Throws `UsageError` for a kind or a shape that does not exist.
MaskStyle styleOf(const rankface_mask_style& given);

}  // namespace rankface::bindings
