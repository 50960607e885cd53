#include "gpu/errors.hpp"

#include <glad/gl.h>

#include "base/fail.hpp"
#include "gpu/device.hpp"

namespace rankface::gpu {

void checkErrors(std::string_view doing) {
    if (Device::isCurrentOneReset()) fail("the GPU was reset while {}; use --backend cpu", doing);
    const GLenum first = glGetError();
    if (first == GL_NO_ERROR) return;
    // Drivers keep one flag for each kind of error, but a lost context may report for ever.
    for (int flag = 0; flag < 8; ++flag) glGetError();
    if (first == GL_OUT_OF_MEMORY) fail<OutOfMemory>("the GPU ran out of memory while {}", doing);
    fail("OpenGL error 0x{:04x} while {}", first, doing);
}

}  // namespace rankface::gpu
