#pragma once

#include <set>

#include "app/gui/session/inspector.hpp"
#include "app/gui/session/open_project.hpp"
#include "app/gui/session/scan.hpp"
#include "detector/search/settings.hpp"
#include "pipeline/frames/framing.hpp"
#include "pipeline/people/visit_gate.hpp"
#include "rankface/masks.hpp"

namespace rankface::gui {

/// Who is to stay visible in the picture of a camera or a stream.
struct KeptLive {
    /// Ids start again after a pause or a jump. These ids count only in pictures with the same numbering.
    int numbering = 0;
    std::set<int> ids{};

    bool operator==(const KeptLive&) const = default;
};

/// What the user wants done with each frame. It is handed to the playback as a whole, so that a recording which was
/// started after faces were hidden cannot begin before they are.
struct Viewing {
    Scope scope;
    UniformValues uniforms;
    Inspection inspection;
    Question question;
    std::shared_ptr<const DetectionSettings> pinned;  ///< Unless it is null, Inspect compares its search with these.
    MaskStyle mask;
    OpenProjectPtr project;  ///< While faces are hidden, a file's masks come from here.
    KeptLive kept;
    bool keepsReturns = false;  ///< In a live picture, someone who is kept is shown again when they seem to be back.
    std::shared_ptr<const Scan> scan;  ///< While faces are marked, a file's faces come from here where it has them.
    bool isScanned = false;            ///< It has the picture on the screen. A change has that analysed again.
    pipeline::FramingSettings framing;
    std::string recordTo;                                 ///< Empty: no recording.
    std::optional<pipeline::VisitMargins> recordsVisits;  ///< For a recording that starts.
    std::string sendTo;
    bool inspecting = false;  ///< The detector runs even while faces are hidden, on the masked picture.
    bool corners = false;
    bool spectrum = false;
    bool preprocessed = true;  ///< Show the picture after preprocessing, if there is any.

    bool operator==(const Viewing&) const = default;
};

}  // namespace rankface::gui
