#pragma once

#include <glad/gl.h>

#include <utility>

namespace rankface::gpu {

/// Owns one OpenGL object. Its context must be current when it is made, used or destroyed.
template <void (*Destroy)(GLuint)>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) Destroy(name_);
    }

    /// `generate` is one of the glGen… functions.
    static Handle generated(PFNGLGENBUFFERSPROC generate) {
        GLuint name = 0;
        generate(1, &name);
        return Handle(name);
    }

    [[nodiscard]] GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    GLuint name_ = 0;
};

inline void destroyBuffer(GLuint name) {
    glDeleteBuffers(1, &name);
}
inline void destroyTexture(GLuint name) {
    glDeleteTextures(1, &name);
}
inline void destroyFramebuffer(GLuint name) {
    glDeleteFramebuffers(1, &name);
}
inline void destroyVertexArray(GLuint name) {
    glDeleteVertexArrays(1, &name);
}
inline void destroySampler(GLuint name) {
    glDeleteSamplers(1, &name);
}
inline void destroyQuery(GLuint name) {
    glDeleteQueries(1, &name);
}
inline void destroyShader(GLuint name) {
    glDeleteShader(name);
}
inline void destroyProgram(GLuint name) {
    glDeleteProgram(name);
}

using BufferHandle = Handle<destroyBuffer>;
using TextureHandle = Handle<destroyTexture>;
using FramebufferHandle = Handle<destroyFramebuffer>;
using VertexArrayHandle = Handle<destroyVertexArray>;
using SamplerHandle = Handle<destroySampler>;
using QueryHandle = Handle<destroyQuery>;
using ShaderHandle = Handle<destroyShader>;
using ProgramHandle = Handle<destroyProgram>;

}  // namespace rankface::gpu
