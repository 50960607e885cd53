#pragma once

#include "app/gui/panels/placement.hpp"
#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// The smallest face under the mouse, or null. Call it after the picture's button.
const Face* hoveredFace(const std::vector<Face>& faces, const Placement& place);

/// The left button on a picture that is being reviewed. A click keeps or hides a face. A drag draws a box, moves one,
/// or from a corner resizes it.
class MaskEditor {
public:
    /// Call it after the picture's button.
    void draw(Session& session, Review& review, const Placement& place);

private:
    struct Drag {
        std::optional<Face> face;
        std::optional<FacePoint> fixedCorner;  ///< Unset while a face is moved.
        FacePoint start;
    };

    static Drag startDrag(const std::vector<Face>& faces, const Placement& place);

    std::optional<Drag> drag_;
};

}  // namespace rankface::gui
