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

/// A system's watchdog resets the GPU if a dispatch takes more than 0.5 to 2 seconds. A slow GPU, with 10 billion
/// multiply-adds a second, does this many in 0.2 seconds. Larger work must be split over several dispatches.
inline constexpr std::int64_t kMostMultiplyAddsInADispatch = 2'000'000'000;

/// Whether the next shader waits for a dispatch.
enum class Then {
    wait,
    goOn,  ///< The next dispatch reads nothing that this one writes, and a later one waits for both.
};

/// A compute shader, in the GLSL that OpenGL 4.3 and OpenGL ES 3.1 share.
///
/// A missing barrier would pass on a software renderer and fail at random on a real one, so no caller chooses their
/// bits. A dispatch makes its results visible to later shaders. Whatever else can use a result, such as a copy or an
/// upload, sets its own barrier in `Buffer` or `Texture`.
class Program {
public:
    /// `body` has no `#version`. `name` is for messages and dumps. The device must outlive the program. Throws an
    /// `Error` if the driver refuses it.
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
    void dispatchGrid(int groupsAcross, int groupsDown, Then then = Then::wait) const;
    /// The group counts are three words in a buffer, which an earlier shader may have written, and this one must not.
    /// None may be 0, since a dispatch without any work group could not count itself done.
    void dispatchIndirect(const Buffer& arguments, std::size_t byteOffset) const;

private:
    /// The driver is asked once for each name.
    [[nodiscard]] GLint locationOf(const char* uniform) const;

    void beforeDispatch() const;
    void afterDispatch(Then then) const;

    const Device* device_;
    std::string name_;
    ProgramHandle handle_;
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

}  // namespace rankface::gpu
