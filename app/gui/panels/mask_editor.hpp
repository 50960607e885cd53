#pragma once

#include "app/gui/panels/placement.hpp"
#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// The smallest face under the mouse, or null. The picture must be the last item that was drawn.
const Face* hoveredFace(const std::vector<Face>& faces, const Placement& place);

/// The left button on a picture that is being reviewed. A click keeps or hides a face. A drag draws a box, moves one,
/// or from a corner resizes it.
class MaskEditor {
public:
    /// The picture must be the last item that was drawn.
    void draw(Session& session, Review& review, const Placement& place);

private:
    struct Drag {
        std::optional<Face> face{};              ///< Unset while a new box is drawn.
        std::optional<FacePoint> fixedCorner{};  ///< Unset while a face is moved.
        FacePoint start;

        [[nodiscard]] Box boxAt(FacePoint mouse) const;
    };

    static Drag startDrag(const std::vector<Face>& faces, const Placement& place);

    std::optional<Drag> drag_;
};

}  // namespace rankface::gui
