#include "gpu/device.hpp"

#include <glad/gl.h>

#include <algorithm>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "gpu/errors.hpp"

namespace rankface::gpu {
namespace {

std::string driverText(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

int driverInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

Limits askForLimits() {
    Limits limits;
    limits.textureSide = driverInteger(GL_MAX_TEXTURE_SIZE);
    limits.volumeSide = driverInteger(GL_MAX_3D_TEXTURE_SIZE);
    limits.arrayLayers = driverInteger(GL_MAX_ARRAY_TEXTURE_LAYERS);
    limits.storageBlocks = driverInteger(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS);
    limits.outputResources = driverInteger(GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES);
    GLint64 storageBytes = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &storageBytes);
    limits.storageBytes = storageBytes;
    return limits;  // Few drivers allow more groups in every dimension, and nothing here needs more.
}

}  // namespace

DeviceOptions DeviceOptions::fromEnvironment() {
    DeviceOptions options;
    if (const std::filesystem::path cache = cacheFolder(); !cache.empty()) options.programCache = cache / "programs";
    if (const auto api = environmentVariable("RANKFACE_GL")) {
        if (*api != "es" && *api != "desktop")
            fail<UsageError>("RANKFACE_GL is '{}'; it must be 'desktop' or 'es'", *api);
        options.api = *api == "es" ? Api::es : Api::desktop;
    }
    return options;
}

Device::Device(DeviceOptions options) : options_(std::move(options)), context_(options_.api, options_.allowSoftware) {
    const CurrentContext current(*this);
    vendor_ = driverText(GL_VENDOR);
    renderer_ = driverText(GL_RENDERER);
    version_ = driverText(GL_VERSION);
    storesPrograms_ = driverInteger(GL_NUM_PROGRAM_BINARY_FORMATS) > 0;
    driverLimits_ = askForLimits();
    if (!options_.minimumLimits) limits_ = driverLimits_;
    checkErrors("asking for the driver's limits");
    if (!options_.allowSoftware && isSoftware())
        fail<Unavailable>("no hardware GPU: {} is a software renderer", renderer_);
}

bool Device::isSoftware() const {
    const auto names = {"llvmpipe", "softpipe", "swrast", "SwiftShader", "Software Rasterizer"};
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return renderer_.find(name) != std::string::npos; });
}

}  // namespace rankface::gpu
