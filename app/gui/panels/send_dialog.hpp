#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// Asks where the picture is to be sent.
class SendDialog {
public:
    void show() { isAppearing_ = true; }
    void draw(Session& session);

private:
    /// True if one of them has been clicked, which also makes it the destination.
    bool drawVirtualCameras(const CameraList& cameras);

    bool isAppearing_ = false;
    std::string destination_;
};

}  // namespace rankface::gui
