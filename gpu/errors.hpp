#pragma once

#include <string_view>

#include "rankface/error.hpp"

namespace rankface::gpu {

/// There is no OpenGL that can do the work. The message says what is missing and what to install.
class Unavailable : public Error {
public:
    using Error::Error;
};

/// The driver's compiler has not taken a shader. The message has its log. The context is still sound.
class ShaderRefused : public Error {
public:
    using Error::Error;
};

/// The driver could not allocate. OpenGL leaves the context undefined after that, so it must not be used again.
/// Smaller pieces of work may still succeed on a new `Device`.
class OutOfMemory : public Error {
public:
    using Error::Error;
};

/// Throws if OpenGL has recorded an error since the last check, or the GPU has been reset. `doing` completes "while …".
void checkErrors(std::string_view doing);

}  // namespace rankface::gpu
