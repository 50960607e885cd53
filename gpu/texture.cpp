#include "gpu/texture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gpu/errors.hpp"

namespace rankface::gpu {

void Texture::reserve(TextureShape shape) {
    shape = {std::max(shape.width, shape_.width), std::max(shape.height, shape_.height),
             std::max(shape.depth, shape_.depth)};
    if (shape == shape_) return;
    release();
    handle_ = TextureHandle::generated(glGenTextures);
    glBindTexture(target_, handle_.name());
    if (target_ == GL_TEXTURE_2D) {
        glTexStorage2D(target_, 1, format_, shape.width, shape.height);
    } else {
        glTexStorage3D(target_, 1, format_, shape.width, shape.height, shape.depth);
    }
    // With any other filter an integer texture is incomplete, and reads as zero even through texelFetch.
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    checkErrors(fmt::format("allocating a texture of {}x{}x{}", shape.width, shape.height, shape.depth));
    shape_ = shape;
}

void Texture::write(int y, int z, TextureShape box, GLenum layout, GLenum type, const void* data) const {
    glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);
    glBindTexture(target_, handle_.name());
    if (target_ == GL_TEXTURE_2D) return glTexSubImage2D(target_, 0, 0, y, box.width, box.height, layout, type, data);
    glTexSubImage3D(target_, 0, 0, y, z, box.width, box.height, box.depth, layout, type, data);
}

void Texture::bindSampler(int unit) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target_, handle_.name());
    // An upload binds its texture to the active unit. So leave one active that no shader reads.
    glActiveTexture(GL_TEXTURE0 + 31);
}

void Texture::bindImage(int unit, GLenum access) const {
    glBindImageTexture(static_cast<GLuint>(unit), handle_.name(), 0, target_ == GL_TEXTURE_2D ? GL_FALSE : GL_TRUE, 0,
                       access, format_);
}

}  // namespace rankface::gpu
