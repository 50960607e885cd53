#pragma once

#include <string_view>

#include "rankface/error.hpp"

namespace rankface::gpu {

/// There is no OpenGL that can do the work. The message says what is missing and what to install.
class Unavailable : public Error {
public:
    using Error::Error;
};

/// The driver could not allocate. Smaller pieces of work may still succeed.
class OutOfMemory : public Error {
public:
    using Error::Error;
};

/// Throws if OpenGL has recorded an error since the last check, or the GPU has been reset. `doing` completes "while …".
void checkErrors(std::string_view doing);

}  // namespace rankface::gpu
