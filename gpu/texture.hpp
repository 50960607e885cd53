#pragma once

#include <cstdint>

#include "gpu/handle.hpp"

namespace rankface::gpu {

struct TextureShape {
    int width = 0;
    int height = 0;
    int depth = 1;

    [[nodiscard]] std::int64_t texels() const { return std::int64_t{width} * height * depth; }
    bool operator==(const TextureShape&) const = default;
};

/// A texture of one level that is read by whole coordinates, so sampling is exact. It only ever grows.
class Texture {
public:
    /// `target` is GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY or GL_TEXTURE_3D.
    Texture(GLenum target, GLenum format) : target_(target), format_(format) {}

    /// Makes room. Growing loses the content. Throws `OutOfMemory`.
    void reserve(TextureShape shape);
    void release() { *this = Texture(target_, format_); }

    /// Fills a box of texels from (0, `y`, `z`). With a pixel unpack buffer bound, `data` is an offset into it.
    void write(int y, int z, TextureShape box, GLenum layout, GLenum type, const void* data) const;

    void bindSampler(int unit) const;
    void bindImage(int unit, GLenum access) const;

    [[nodiscard]] TextureShape shape() const { return shape_; }
    [[nodiscard]] GLuint name() const { return handle_.name(); }

private:
    GLenum target_;
    GLenum format_;
    TextureShape shape_{0, 0, 0};
    TextureHandle handle_;
};

}  // namespace rankface::gpu
