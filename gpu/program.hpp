#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "gpu/buffer.hpp"
#include "gpu/device.hpp"

namespace rankface::gpu {

struct ShaderSource {
    GLenum kind;
    std::string text;
};

/// Compiles and links. The error for a shader that does not compile is the driver's log.
ProgramHandle linkProgram(std::span<const ShaderSource> shaders);

/// Invocations in a work group. Every shader gets it as GROUP_SIZE; OpenGL ES promises no more than 128.
inline constexpr int kGroupSize = 64;

/// A compute shader, in the GLSL that OpenGL 4.3 and OpenGL ES 3.1 share.
///
/// A missing memory barrier does no harm on a software renderer, and fails at random on a card. So callers do not set
/// barriers. Each dispatch makes its results visible to later shaders. Other uses of a result, such as a copy, get
/// their barrier from `Buffer` or `Texture`.
class Program {
public:
    /// `body` has no `#version`. `name` is for messages and dumps. The device must outlive the program. Throws
    /// `ShaderRefused`.
    Program(const Device& device, const std::string& name, const std::string& body);

    /// A uniform that the shader does not use is ignored.
    void set(const char* uniform, std::span<const int> values) const;
    void set(const char* uniform, std::span<const float> values) const;
    void set(const char* uniform, std::initializer_list<int> values) const {
        set(uniform, std::span(values.begin(), values.size()));
    }
    void set(const char* uniform, int value) const { set(uniform, {value}); }
    void set(const char* uniform, float value) const { set(uniform, std::span<const float>(&value, 1)); }

    /// Any number of groups, folded into two dimensions. A few more may start: compare `groupIndex()` with the count.
    void dispatch(std::int64_t groups) const;
    /// At least so many invocations, told apart by `invocationIndex()`.
    void dispatchEach(std::int64_t invocations) const { dispatch((invocations + kGroupSize - 1) / kGroupSize); }
    void dispatchGrid(int groupsAcross, int groupsDown) const;
    /// Takes the three group counts from a buffer. An earlier shader may have written them, but this one must not.
    /// No count may be 0, because it is a work group that adds to the dispatch counter (see `ReadBack`).
    void dispatchIndirect(const Buffer& arguments, std::size_t byteOffset) const;

private:
    /// The driver is asked once for each name.
    [[nodiscard]] GLint locationOf(const char* uniform) const;

    void beforeDispatch() const;
    void afterDispatch() const;

    const Device* device_;
    std::string name_;
    ProgramHandle handle_;
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

}  // namespace rankface::gpu
