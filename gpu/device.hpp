#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "gpu/egl_context.hpp"

namespace rankface::gpu {

/// The limits that shape our work. The defaults are the least that OpenGL 4.3 and OpenGL ES 3.1 both promise.
struct Limits {
    int textureSide = 2048;
    int volumeSide = 256;  ///< Of a 3D texture.
    int arrayLayers = 256;
    int groupsPerDimension = 65'535;
    int storageBlocks = 4;    ///< In one compute shader.
    int outputResources = 4;  ///< Storage blocks and images together, even those that are only read.
    std::int64_t storageBytes = std::int64_t{1} << 24;
};

struct DeviceOptions {
    Api api = Api::any;
    bool allowSoftware = true;
    /// Works within the default `Limits`, whatever the driver allows, as the least capable driver would force.
    bool minimumLimits = false;
    /// Takes timings from timer queries even on a software renderer, as is done on hardware.
    bool trustsClock = false;
    /// Where compiled programs are kept. Empty: nowhere.
    std::filesystem::path programCache{};
    /// Sees each shader's name and source before it is compiled, and may change the source.
    std::function<void(const std::string& name, std::string& source)> onShader{};

    /// The user's program cache, and the API that RANKFACE_GL names ("desktop" or "es").
    static DeviceOptions fromEnvironment();
};

/// One OpenGL context and what is known about it. Use it from one thread at a time, inside a `CurrentContext`.
class Device {
public:
    /// Throws `Unavailable`.
    explicit Device(DeviceOptions options = DeviceOptions::fromEnvironment());

    [[nodiscard]] const DeviceOptions& options() const { return options_; }
    /// The limits to work within, and those that the driver states. They differ only with `minimumLimits`.
    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] const Limits& driverLimits() const { return driverLimits_; }
    [[nodiscard]] const std::string& vendor() const { return vendor_; }
    [[nodiscard]] const std::string& renderer() const { return renderer_; }
    [[nodiscard]] const std::string& version() const { return version_; }
    [[nodiscard]] bool isEs() const { return context_.isEs(); }
    [[nodiscard]] bool isSoftware() const;
    [[nodiscard]] bool storesPrograms() const { return storesPrograms_; }

private:
    friend class CurrentContext;

    DeviceOptions options_;
    EglContext context_;
    Limits limits_;
    Limits driverLimits_;
    std::string vendor_;
    std::string renderer_;
    std::string version_;
    bool storesPrograms_ = false;
};

/// Whether this process is a fork of one that had opened a device. A driver's threads do not survive a fork, so no
/// device can be opened here.
bool isForkOfGpuUser();

/// Makes a device's context current on this thread, and puts the previous one back at the end. May be nested.
class CurrentContext {
public:
    explicit CurrentContext(const Device& device) : context_(device.context_), previous_(context_.makeCurrent()) {}
    ~CurrentContext() { context_.restore(previous_); }
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;

private:
    const EglContext& context_;
    EglContext::Binding previous_;
};

}  // namespace rankface::gpu
