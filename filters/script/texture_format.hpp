#pragma once

#include <glad/gl.h>

#include <span>

#include "filters/script/statements.hpp"
#include "rankface/image.hpp"

namespace rankface::script {

struct TextureFormat {
    Size size;
    int channels = 3;
    bool luminance = false;  ///< One channel that reads as grey.
    GLenum depth = GL_UNSIGNED_BYTE;
    GLenum minFilter = GL_NEAREST;
    GLenum magFilter = GL_NEAREST;
    GLenum wrapS = GL_CLAMP_TO_EDGE;
    GLenum wrapT = GL_CLAMP_TO_EDGE;
    int maxMip = 0;

    /// Sets the fields in the order of TEXTURE_FORMAT's arguments. An argument of "*" leaves its field as it is.
    void assign(std::span<const std::string> fields, const SourceLocation& where);
    /// OpenGL's internal format. Three channels become four, since not every driver renders to three.
    [[nodiscard]] GLenum storage() const;
};

}  // namespace rankface::script
