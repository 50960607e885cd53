#pragma once

// What stands behind the C interface's handles.

#include "bindings/hiding_tracker.hpp"
#include "imaging/interleaved_colours.hpp"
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
    std::optional<rankface::Hider> hider{};  ///< Set if it is for hiding.
    rankface::bindings::HidingTracker hidingTracker{};
    std::optional<rankface::Tracker> madeTracker{};  ///< See `tracker`.
    std::string warnings{};                          ///< About hiding with these options, each in a line.
    rankface::LumaAndChroma scratch{};
    bool givesPose = false;

    /// Detects and tracks. For hiding it only gives landmarks, and so is made when it is first asked for.
    rankface::Tracker& tracker();

    std::vector<rankface::Face> detect(const rankface::Picture& picture);
    std::vector<rankface::Face> track(const rankface::Picture& frame, double time);
    /// The faces of a picture as C has them. Those that hiding has followed get their landmarks here.
    std::unique_ptr<rankface_faces> listOf(std::vector<rankface::Face> found, const rankface::Picture& picture);
};
// NOLINTEND(readability-identifier-naming)

namespace rankface::bindings {

/// Throws `UsageError` unless it has a place and a size.
Rect regionOf(const rankface_box& given);
/// Throws `UsageError` for a kind or a shape that does not exist.
MaskStyle styleOf(const rankface_mask_style& given);

}  // namespace rankface::bindings
