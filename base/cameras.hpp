#pragma once

// Asks the operating system which cameras there are. FFmpeg captures, but cannot tell a mode's frame rate.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace rankface {

struct CameraMode {
    std::string format;  ///< As FFmpeg's `input_format` option names it.
    int width = 0;
    int height = 0;
    double rate = 0;  ///< The highest, in frames a second.

    bool operator==(const CameraMode&) const = default;
};

struct CameraInfo {
    int number = 0;  ///< N in `camera:N`.
    std::string name;
    std::vector<CameraMode> modes{};
    std::string problem{};  ///< Why it could not be asked, if it could not.
};

/// In order of number. Empty on systems other than Linux, where cameras can be opened but are not listed.
std::vector<CameraInfo> listCameras();

/// `ioctl` on one Video4Linux device; true for success.
using DeviceControl = std::function<bool(unsigned long request, void* argument)>;

/// Nothing for a device that captures no pictures, such as the metadata node beside every USB camera.
std::optional<CameraInfo> describeCamera(int number, const DeviceControl& control);

/// The best rate, counted up to 60, at a size of VGA or more if there is one; then the size nearest 1280×720;
/// then a format that needs no decoding.
std::optional<CameraMode> bestMode(const std::vector<CameraMode>& modes);

/// What an `errno` from a camera means to its user: missing, unplugged, busy or forbidden. Otherwise nothing.
std::optional<std::string> cameraProblem(int errorNumber);

/// The input format and device name that libavdevice wants for a camera on this system.
std::pair<std::string, std::string> captureDevice(const std::string& numberOrName);

}  // namespace rankface
