#pragma once

#include <functional>

#include "media/camera/cameras.hpp"

namespace rankface {

/// `ioctl` on one Video4Linux device; true for success.
using DeviceControl = std::function<bool(unsigned long request, void* argument)>;

/// Nothing for a device that captures no pictures, such as the metadata node beside every USB camera.
std::optional<CameraInfo> describeCamera(const DeviceControl& control);

}  // namespace rankface
