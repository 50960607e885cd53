#pragma once

#include <imgui.h>

#include <functional>

#include "gpu/handle.hpp"
#include "rankface/image.hpp"

namespace rankface::gui {

/// A picture that Dear ImGui can draw.
class ScreenTexture {
public:
    /// One that is too large for the driver is thinned out to fit.
    void upload(RgbaView picture);

    [[nodiscard]] ImTextureID id() const;

private:
    gpu::TextureHandle handle_ = gpu::TextureHandle::generated(glGenTextures);
};

/// Draws into a transparent picture of this size, and reads it back top row first, with premultiplied alpha.
RgbaImage drawOffScreen(Size size, const std::function<void(ImDrawList&)>& draw);

}  // namespace rankface::gui
