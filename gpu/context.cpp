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
    // A window may have loaded the functions through a context of an older version, which lacks some. Load again then.
    const int needed = es ? GLAD_MAKE_VERSION(3, 1) : GLAD_MAKE_VERSION(4, 3);
    if (version < needed) version = es ? gladLoadGLES2(loader) : gladLoadGL(loader);
    return version != 0;
}

}  // namespace rankface::gpu
