#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// Asks where the picture is to be sent.
class SendDialog {
public:
    void show() { isAppearing_ = true; }
    void draw(Session& session);

private:
    bool isAppearing_ = false;
    std::string destination_;
};

}  // namespace rankface::gui
