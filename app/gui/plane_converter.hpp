#pragma once

#include <array>

#include "gpu/handle.hpp"
#include "rankface/picture.hpp"

namespace rankface::gui {

/// Takes the planes of a frame to the GPU as they are, and converts them to RGBA there. It needs OpenGL 3.0, and its
/// context must be current.
class PlaneConverter {
public:
    /// Throws an `Error` if the driver cannot build the shader.
    PlaneConverter();

    /// `hasPlanesForScreen` must hold for the picture.
    void upload(const Picture& picture);
    /// Draws the picture that was uploaded last into an RGBA texture of its size.
    void convert(const Picture& picture, GLuint target) const;

private:
    /// A texture, and the shape that it has been given.
    struct PlaneTexture {
        gpu::TextureHandle handle = gpu::TextureHandle::generated(glGenTextures);
        Size size{};
        GLint internalFormat = 0;
    };

    void setUniforms(const Picture& picture) const;

    gpu::ProgramHandle program_;
    gpu::VertexArrayHandle vertices_ = gpu::VertexArrayHandle::generated(glGenVertexArrays);
    gpu::FramebufferHandle framebuffer_ = gpu::FramebufferHandle::generated(glGenFramebuffers);
    std::array<PlaneTexture, 3> planes_;
};

}  // namespace rankface::gui
