#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// How masks look, for everyone and for one person.
class MaskWindow {
public:
    /// `review` may be null.
    void draw(Session& session, Review* review);

    bool isOpen = false;

private:
    void drawOwnStyle(Review& review, const Person& person, const MaskStyle& common);

    std::optional<MaskStyle> ownStyle_;
    bool hasUnsavedChange_ = false;
};

}  // namespace rankface::gui
