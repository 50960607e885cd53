#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// Asks which data of a video's scan are to be written, and where.
class DataDialog {
public:
    void show() { isAppearing_ = true; }
    void draw(Session& session);

private:
    void suggestName(const Session& session);

    bool isAppearing_ = false;
    std::string destination_;
    DataExport wanted_;
};

}  // namespace rankface::gui
