#pragma once

#include "app/gui/session/review.hpp"

namespace rankface::gui {

struct Interface;

/// A row of thumbnails, one for each file of a folder.
class FileStrip {
public:
    void draw(Interface& ui, Review& review);

private:
    int scrolledTo_ = -1;  ///< The strip scrolls to the current file only when that changes.
};

}  // namespace rankface::gui
