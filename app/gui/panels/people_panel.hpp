#pragma once

#include "app/gui/session/review.hpp"

namespace rankface::gui {

struct Interface;

/// The side panel of Review: the people, the edits, and the doubtful places.
class PeoplePanel {
public:
    void draw(Interface& ui);

private:
    void drawList(Interface& ui, Review& review, float height);
    void scrollToSelected(const Review& review);
    void drawNameField(Review& review, float width);

    std::string typedName_;
    int scrolledTo_ = 0;  ///< The list scrolls to the selected person only when that changes.
};

}  // namespace rankface::gui
