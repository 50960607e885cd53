#pragma once

#include <memory>

#include "gpu/device.hpp"

namespace rankface::gpu {

/// Destroys an object with its device's context current, and keeps the device alive until then.
struct DestroyOnDevice {
    std::shared_ptr<Device> device;

    template <typename T>
    void operator()(T* object) const noexcept {
        try {
            const CurrentContext current(*device);
            delete object;
        } catch (const std::exception&) {
            // If our context cannot be made current, deleting its objects would delete those of the same numbers in
            // another context. So they are left for the driver to free with the context.
        }
    }
};

/// Holds OpenGL objects that outlive any `CurrentContext`.
template <typename T>
using DeviceOwned = std::unique_ptr<T, DestroyOnDevice>;

template <typename T, typename... Args>
DeviceOwned<T> makeOnDevice(const std::shared_ptr<Device>& device, Args&&... args) {
    const CurrentContext current(*device);
    return DeviceOwned<T>(new T(std::forward<Args>(args)...), {device});
}

}  // namespace rankface::gpu
