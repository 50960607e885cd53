#include "gpu/context.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <mutex>

namespace rankface::gpu {

bool isSoftwareRenderer(std::string_view renderer) {
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "swrast", "SwiftShader", "Software Rasterizer", "Basic Render Driver"},
        [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

bool loadFunctions(FunctionLoader loader, bool es) {
    static std::mutex mutex;
    static std::array<int, 2> loadedVersions{};
    const std::lock_guard lock(mutex);
    int& version = loadedVersions[es ? 1 : 0];
    // A window's old context gives only the old functions, so a newer one loads again.
    if (version < (es ? GLAD_MAKE_VERSION(3, 1) : GLAD_MAKE_VERSION(4, 3)))
        version = es ? gladLoadGLES2(loader) : gladLoadGL(loader);
    return version != 0;
}

}  // namespace rankface::gpu
