#pragma once

#include <map>
#include <memory>
#include "app/gui/screen_texture.hpp"

namespace rankface::gui {

/// Keeps the thumbnails that are on the screen as textures.
class ThumbnailTextures {
public:
    /// Draws a square at this place, which is blank while there are no pixels.
    void draw(const std::shared_ptr<const RgbaImage>& pixels, ImVec2 corner, float side);
    /// Call it between frames.
    void dropUnused();

private:
    std::map<std::shared_ptr<const RgbaImage>, ScreenTexture> textures_;
};

}  // namespace rankface::gui
