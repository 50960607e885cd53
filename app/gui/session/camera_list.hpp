#pragma once

#include "app/gui/session/tasks.hpp"
#include "media/camera/cameras.hpp"

namespace rankface::gui {

/// The cameras of this machine. Waking one can take seconds, so they are listed in the pool.
class CameraList {
public:
    explicit CameraList(Scheduler& scheduler) : queue_(scheduler) {}

    /// `then` is called on the interface's thread when the list is new.
    void refresh(Task then = [] {}) {
        ++searches_;
        const auto found = std::make_shared<Devices>();
        const auto takeIn = [this, found, then = std::move(then)] {
            devices_ = std::move(*found);
            --searches_;
            then();
        };
        queue_.run([found] { *found = {.cameras = listCameras(), .virtualCameras = listVirtualCameras()}; }, takeIn);
    }

    [[nodiscard]] bool isSearching() const { return searches_ > 0; }
    [[nodiscard]] const std::vector<CameraInfo>& all() const { return devices_.cameras; }
    [[nodiscard]] const std::vector<VirtualCameraInfo>& virtualOnes() const { return devices_.virtualCameras; }

private:
    struct Devices {
        std::vector<CameraInfo> cameras;
        std::vector<VirtualCameraInfo> virtualCameras;
    };

    Devices devices_;
    int searches_ = 0;
    TaskQueue queue_;
};

}  // namespace rankface::gui
