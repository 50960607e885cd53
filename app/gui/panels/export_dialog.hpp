#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// Asks where and how a copy with the faces hidden is to be written.
class ExportDialog {
public:
    void show() { isAppearing_ = true; }
    void draw(const Session& session, Review& review);

private:
    void drawOptions(const Session& session, const Review& review);

    bool isAppearing_ = false;
    std::string destination_;
    pipeline::RenderSettings settings_;
};

}  // namespace rankface::gui
