#pragma once

#include <imgui.h>

#include <optional>

#include "app/gui/plane_converter.hpp"

namespace rankface::gui {

/// A picture that Dear ImGui can draw.
class ScreenTexture {
public:
    /// One that is too large for the driver is thinned out to fit.
    void upload(RgbaView picture);
    /// Planes are converted by a shader where that is possible.
    void upload(const Picture& picture);

    [[nodiscard]] GLuint name() const { return handle_.name(); }
    [[nodiscard]] ImTextureID id() const;

private:
    /// Binds the texture, and gives it this size.
    void resize(Size size);
    void updateFiltering() const;
    /// Null if the driver cannot build it.
    PlaneConverter* converter();

    gpu::TextureHandle handle_ = gpu::TextureHandle::generated(glGenTextures);
    Size size_;
    std::optional<PlaneConverter> converter_;
    bool hasTriedConverter_ = false;
};

}  // namespace rankface::gui
