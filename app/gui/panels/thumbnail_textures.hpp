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
    /// Draws all of the pixels in the middle of this room, as large as they fit. Nothing if there are none.
    void drawFitted(const std::shared_ptr<const RgbaImage>& pixels, ImVec2 corner, ImVec2 room);
    /// Call it between frames.
    void dropUnused();

private:
    ImTextureID textureOf(const std::shared_ptr<const RgbaImage>& pixels);

    std::map<std::shared_ptr<const RgbaImage>, ScreenTexture> textures_;
};

}  // namespace rankface::gui
