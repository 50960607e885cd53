#pragma once

// Asks the operating system which cameras there are. FFmpeg captures, but cannot tell a mode's frame rate.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/descriptor.hpp"

namespace rankface {

struct CameraMode {
    std::string format;  ///< A pixel format or a codec, as FFmpeg names it.
    int width = 0;
    int height = 0;
    double rate = 0;  ///< The highest, in frames a second.

    bool operator==(const CameraMode&) const = default;
};

/// How a camera's raw frames code their colours.
struct CameraColours {
    bool isBt709 = false;  ///< Otherwise BT.601, which is what a webcam's sRGB stands for at any size.
    bool fullRange = false;
};

struct CameraInfo {
    int number = 0;  ///< N in `camera:N`.
    std::string name;
    std::vector<CameraMode> modes{};
    std::string problem{};  ///< Why it could not be asked, if it could not.
    CameraColours colours{};
    /// It gives pictures only once libcamera or another program has set its hardware up. `problem` says so.
    bool needsLibcamera = false;
};

/// In order of number.
std::vector<CameraInfo> listCameras();

/// A device to which a picture can be sent.
struct VirtualCameraInfo {
    std::string device;
    std::string name;
};

/// Those that would take a picture now. Windows has none.
std::vector<VirtualCameraInfo> listVirtualCameras();

/// Whether a name is the path of a Video4Linux node, or of one of the links to them.
bool isCameraPath(const std::string& name);
/// The system's name for what follows `camera:`, or for such a path. It may throw an `Error` if there is no such
/// camera.
std::string cameraDevice(const std::string& numberOrName);
/// The camera of such a name. Nothing if there is none, or it captures no pictures.
std::optional<CameraInfo> cameraAt(const std::string& device);

/// More frames a second than this make no mode better.
inline constexpr double kMostCameraRate = 60;

/// The best rate, at a size of VGA or more if there is one; then the size nearest 1280×720; then a format that needs no
/// decoding.
std::optional<CameraMode> bestMode(const std::vector<CameraMode>& modes);
/// The best mode, and then the best of each other format, for when one does not work. MJPEG is the first of those,
/// since it needs the least bandwidth.
std::vector<CameraMode> modesToTry(std::vector<CameraMode> modes);

/// What an `errno` from a camera means to its user, if it is one of those that cameras are known to give.
std::optional<std::string> cameraProblem(int errorNumber);

/// Whether a camera that has refused a mode with this `errno` may still take another.
bool mayTakeAnotherMode(int errorNumber);

/// What libavdevice needs to open a camera or a microphone on this system.
struct Capture {
    std::string inputFormat;
    std::string address;
    std::map<std::string, std::string> options{};
    std::string codec{};  ///< To ask the device for, where no option does that.
};

/// What the mode leaves empty is the camera's choice. With a microphone, frames are timed by the clock that its samples
/// go by.
Capture cameraCapture(const std::string& device, const CameraMode& mode, bool withMicrophone);
/// What to try for a microphone as the user names it, best first. Throws an `Error` for a name that cannot be one.
std::vector<Capture> microphoneCaptures(const std::string& name);

/// A device that other programs take for a camera, such as v4l2loopback makes. Use it from one thread at a time.
class VirtualCamera {
public:
    /// Asks for frames of this size in 4:2:0. Throws an `Error` that names the device if it takes no raw frames.
    VirtualCamera(std::string device, int width, int height);

    /// What the device has chosen. While a program reads it, that is the format which it had before.
    [[nodiscard]] const CameraMode& mode() const { return mode_; }
    [[nodiscard]] int rowBytes() const { return rowBytes_; }  ///< 0 if the device does not say.
    /// Throws an `Error` that names the device.
    void write(std::span<const std::uint8_t> frame) const;

private:
    [[noreturn]] void failWithErrno() const;

    std::string device_;
    Descriptor descriptor_;
    CameraMode mode_;
    int rowBytes_ = 0;
};

}  // namespace rankface
