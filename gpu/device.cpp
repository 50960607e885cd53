#include "gpu/device.hpp"

#include <glad/gl.h>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/system.hpp"
#include "gpu/errors.hpp"
#include "gpu/transfers.hpp"

namespace rankface::gpu {
namespace {

thread_local const Device* currentDevice = nullptr;

std::string driverText(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

int driverInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool hasExtension(std::string_view name) {
    for (int index = driverInteger(GL_NUM_EXTENSIONS) - 1; index >= 0; --index) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(index)))) return true;
    }
    return false;
}

Limits askForLimits(bool es) {
    Limits limits;
    limits.textureSide = driverInteger(GL_MAX_TEXTURE_SIZE);
    limits.volumeSide = driverInteger(GL_MAX_3D_TEXTURE_SIZE);
    limits.arrayLayers = driverInteger(GL_MAX_ARRAY_TEXTURE_LAYERS);
    limits.storageBlocks = driverInteger(GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS);
    limits.outputResources = driverInteger(GL_MAX_COMBINED_SHADER_OUTPUT_RESOURCES);
    GLint64 storageBytes = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &storageBytes);
    limits.storageBytes = storageBytes;
    limits.groupInvocations = driverInteger(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS);
    limits.sharedBytes = driverInteger(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE);
    limits.immutableBuffers = (es ? glBufferStorageEXT : glBufferStorage) != nullptr &&
                              hasExtension(es ? "GL_EXT_buffer_storage" : "GL_ARB_buffer_storage");
    // `groupsPerDimension` keeps its default. Few drivers allow more in every dimension, and nothing needs more.
    return limits;
}

}  // namespace

DeviceOptions DeviceOptions::fromEnvironment() {
    DeviceOptions options;
    if (const std::filesystem::path cache = cacheFolder(); !cache.empty()) {
        options.programCache = cache / "programs";
        options.tuningFolder = cache / "tuning";
    }
    if (const auto api = environmentVariable("RANKFACE_GL")) {
        if (*api != "es" && *api != "desktop")
            fail<UsageError>("RANKFACE_GL is '{}'; it must be 'desktop' or 'es'", *api);
        options.api = *api == "es" ? Api::es : Api::desktop;
    }
    if (const auto shapes = environmentVariable("RANKFACE_GL_SHAPES")) {
        if (*shapes != "card") fail<UsageError>("RANKFACE_GL_SHAPES is '{}'; it can only be 'card'", *shapes);
        options.treatAsCard = true;
    }
    options.countsDispatches = !environmentVariable("RANKFACE_GL_UNCOUNTED");
    return options;
}

Device::Device(DeviceOptions options)
    : options_(std::move(options)), context_(options_.api, options_.allowSoftware, options_.number) {
    const CurrentContext current(*this);
    vendor_ = driverText(GL_VENDOR);
    renderer_ = driverText(GL_RENDERER);
    version_ = driverText(GL_VERSION);
    tuning_ = options_.tuning ? *options_.tuning : loadTuning(*this);
    storesPrograms_ = driverInteger(GL_NUM_PROGRAM_BINARY_FORMATS) > 0;
    driverLimits_ = askForLimits(isEs());
    reportsResets_ = (isEs() ? glGetGraphicsResetStatusKHR : glGetGraphicsResetStatus) != nullptr &&
                     hasExtension("GL_KHR_robustness");
    if (!options_.minimumLimits) limits_ = driverLimits_;
    checkErrors("asking for the driver's limits");
}

Device::~Device() {
    try {
        if (!transfers_) return;
        const CurrentContext current(*this);
        transfers_.reset();
    } catch (const Unavailable&) {
        // If our context cannot be made current, deleting its objects would delete those of the same numbers in
        // another context. So they are left for the driver to free with the context.
        [[maybe_unused]] const Transfers* abandoned = transfers_.release();
    }
}

const Device& Device::current() {
    return *currentDevice;
}

bool Device::isCurrentOneReset() {
    return currentDevice != nullptr && currentDevice->reportsResets_ &&
           (currentDevice->isEs() ? glGetGraphicsResetStatusKHR : glGetGraphicsResetStatus)() != GL_NO_ERROR;
}

std::uint64_t Device::driverHash() const {
    return stableHash(vendor_ + renderer_ + version_);
}

bool Device::isSoftware() const {
    return isSoftwareRenderer(renderer_);
}

Transfers& Device::transfers() const {
    if (transfers_) return *transfers_;
    transfers_ = std::make_unique<Transfers>(*this);
    try {
        transfers_->dispatchesDone.write(std::span(&transfers_->dispatchesAsked, 1));
    } catch (const Error&) {
        transfers_.reset();
        throw;
    }
    transfers_->dispatchesDone.bindAtomicCounter(0);
    return *transfers_;
}

std::vector<std::string> listDevices() {
    std::vector<std::string> lines;
    DeviceOptions options = DeviceOptions::fromEnvironment();
    for (int number = 0, count = Context::deviceCount(); number < count; ++number) {
        try {
            options.number = number;
            const Device device(options);
            lines.push_back(fmt::format("{}{}; {}, OpenGL {}", device.renderer(),
                                        device.isSoftware() ? ", a software renderer" : "", device.vendor(),
                                        device.version()));
        } catch (const Unavailable& error) {
            lines.emplace_back(error.what());
        }
    }
    return lines;
}

CurrentContext::CurrentContext(const Device& device)
    : context_(device.context_),
      previous_(context_.makeCurrent()),
      previousDevice_(std::exchange(currentDevice, &device)) {}

CurrentContext::~CurrentContext() {
    currentDevice = previousDevice_;
    context_.restore(previous_);
}

}  // namespace rankface::gpu
