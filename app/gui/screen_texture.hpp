#pragma once

#include <imgui.h>

#include "gpu/handle.hpp"
#include "rankface/image.hpp"

namespace rankface::gui {

/// A picture that Dear ImGui can draw.
class ScreenTexture {
public:
    /// One that is too large for the driver is thinned out to fit.
    void upload(RgbaView picture);

    [[nodiscard]] GLuint name() const { return handle_.name(); }
    [[nodiscard]] ImTextureID id() const;

private:
    gpu::TextureHandle handle_ = gpu::TextureHandle::generated(glGenTextures);
};

}  // namespace rankface::gui
