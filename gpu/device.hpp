#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "gpu/context.hpp"
#include "gpu/tuning.hpp"

namespace rankface::gpu {

struct Transfers;

/// The driver's limits by which work is divided. The defaults are the least that OpenGL 4.3 and OpenGL ES 3.1 both
/// promise.
struct Limits {
    int textureSide = 2048;
    int volumeSide = 256;  ///< Of a 3D texture.
    int arrayLayers = 256;
    int groupsPerDimension = 65'535;
    int storageBlocks = 4;    ///< In one compute shader.
    int outputResources = 4;  ///< Storage blocks and images together, even those that are only read.
    std::int64_t storageBytes = std::int64_t{1} << 24;
    int groupInvocations = 128;
    int sharedBytes = 16'384;       ///< Of a work group.
    bool immutableBuffers = false;  ///< Has glBufferStorage, and so persistent mapping.
};

struct DeviceOptions {
    Api api = Api::any;
    bool allowSoftware = true;
    /// Which of `listDevices` to take, from 0. Unset: the first that works.
    std::optional<int> number{};
    /// Works within the default `Limits` even if the driver allows more, to test what a minimal driver would run.
    bool minimumLimits = false;
    /// Gives even a software renderer the shapes of work and the timer queries that a graphics card gets.
    bool treatAsCard = false;
    /// Without the count, a dropped dispatch goes unnoticed. With it, a driver that tracks what each shader writes puts
    /// a barrier of its own after every dispatch, which would hide a missing one from a test.
    bool countsDispatches = true;
    /// A system's watchdog resets the GPU if one dispatch takes more than 0.5 to 2 seconds, so a network's work is
    /// split into dispatches of at most this size. A GPU that does only 10 billion a second takes 0.4 seconds for the
    /// default.
    std::int64_t multiplyAddsInADispatch = 4'000'000'000;
    /// Where compiled programs are kept. Empty: nowhere.
    std::filesystem::path programCache{};
    /// Where each driver's tuning is kept. Empty: nowhere.
    std::filesystem::path tuningFolder{};
    /// Takes the place of the tuning that has been kept.
    std::optional<Tuning> tuning{};
    /// Sees each shader's name and source before it is compiled, and may change the source.
    std::function<void(const std::string& name, std::string& source)> onShader{};
    /// Is told the name of each shader just after it has been dispatched.
    std::function<void(const std::string& name)> onDispatch{};

    /// The user's caches, the API that RANKFACE_GL names ("desktop" or "es"), RANKFACE_GL_SHAPES and
    /// RANKFACE_GL_UNCOUNTED.
    static DeviceOptions fromEnvironment();
};

/// One OpenGL context and what is known about it. Use it from one thread at a time, inside a `CurrentContext`.
class Device {
public:
    /// Throws `Unavailable`.
    explicit Device(DeviceOptions options = DeviceOptions::fromEnvironment());
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// The device of this thread's innermost `CurrentContext`. There must be one.
    static const Device& current();
    /// Whether this thread has a current device, and its driver says that the GPU has been reset.
    static bool isCurrentOneReset();

    [[nodiscard]] const DeviceOptions& options() const { return options_; }
    /// The limits to work within, and those that the driver states. They differ only with `minimumLimits`.
    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] const Limits& driverLimits() const { return driverLimits_; }
    [[nodiscard]] const std::string& vendor() const { return vendor_; }
    [[nodiscard]] const std::string& renderer() const { return renderer_; }
    [[nodiscard]] const std::string& version() const { return version_; }
    /// Of those three. What is cached for one driver is filed under it.
    [[nodiscard]] std::uint64_t driverHash() const;
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] bool isEs() const { return context_.isEs(); }
    [[nodiscard]] bool isSoftware() const;
    [[nodiscard]] bool countsAsCard() const { return !isSoftware() || options_.treatAsCard; }
    [[nodiscard]] bool storesPrograms() const { return storesPrograms_; }
    /// The staging buffers and the dispatch counter. The first call makes them, and may throw `OutOfMemory`.
    [[nodiscard]] Transfers& transfers() const;

private:
    friend class CurrentContext;

    DeviceOptions options_;
    Context context_;
    Limits limits_;
    Limits driverLimits_;
    std::string vendor_;
    std::string renderer_;
    std::string version_;
    Tuning tuning_;
    bool storesPrograms_ = false;
    bool reportsResets_ = false;
    mutable std::unique_ptr<Transfers> transfers_;
};

/// A line for each device that the system offers, hardware first: its renderer and version, or why it cannot be used.
/// Throws `Unavailable` if there is none.
std::vector<std::string> listDevices();

/// Whether this process is a fork of one that had opened a device. A driver's threads do not survive a fork, so no
/// device can be opened here.
bool isForkOfGpuUser();

/// Makes a device's context current on this thread, and puts the previous one back at the end. May be nested.
class CurrentContext {
public:
    /// Throws `Unavailable`.
    explicit CurrentContext(const Device& device);
    ~CurrentContext();
    CurrentContext(const CurrentContext&) = delete;
    CurrentContext& operator=(const CurrentContext&) = delete;

private:
    const Context& context_;
    Context::Binding previous_;
    const Device* previousDevice_;
};

}  // namespace rankface::gpu
