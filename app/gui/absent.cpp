// A build for photos only.

#include "app/gui/gui.hpp"

namespace rankface::gui {

void run(const Launch& /*launch*/, pipeline::Console& /*console*/) {
    throw Error("this rankface was built without the window (RANKFACE_WITH_DESKTOP=OFF)");
}

}  // namespace rankface::gui
