#pragma once

#include "app/gui/screen_texture.hpp"
#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// Asks how a file of raw sensor frames is laid out, and shows its first frame that way.
class RawDialog {
public:
    void draw(Session& session);

private:
    /// True if the layout has changed.
    bool drawFields();
    void refreshPreview();
    void drawPreview() const;

    std::string file_;
    media::RawLayout layout_;
    std::string problem_;  ///< Why there is no preview.
    ScreenTexture preview_;
    Size previewSize_;
};

}  // namespace rankface::gui
