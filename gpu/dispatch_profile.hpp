#pragma once

#include "gpu/timer.hpp"

namespace rankface::gpu {

/// A device on which every dispatch can be timed. Use it from one thread at a time.
class DispatchProfile {
public:
    /// The name and the milliseconds of each shader, in order. Each includes what the GPU did since the one before.
    using Times = std::vector<std::pair<std::string, double>>;

    /// `number` is as in `DeviceOptions`. Throws `Unavailable`.
    explicit DispatchProfile(std::optional<int> number) {
        DeviceOptions options = DeviceOptions::fromEnvironment();
        options.number = number;
        options.onDispatch = [running = running_](const std::string& name) {
            const std::shared_ptr<Timer<std::string>> timer = running->lock();
            if (timer && !timer->hasClock()) glFinish();
            if (timer) timer->charge(name);
        };
        device_ = std::make_shared<Device>(std::move(options));
    }

    [[nodiscard]] const std::shared_ptr<Device>& device() const { return device_; }

    /// Runs `work`, which uses the device.
    [[nodiscard]] Times measure(const std::function<void()>& work) const {
        const CurrentContext current(*device_);
        const auto timer = std::make_shared<Timer<std::string>>(*device_);
        *running_ = timer;
        timer->start(true);
        work();
        return timer->finish();
    }

private:
    std::shared_ptr<std::weak_ptr<Timer<std::string>>> running_ = std::make_shared<std::weak_ptr<Timer<std::string>>>();
    std::shared_ptr<Device> device_;
};

}  // namespace rankface::gpu
