#include "media/camera/cameras_posix.hpp"

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <map>

#include "base/fail.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface {
namespace {

constexpr int kDeviceNodes = 256;

std::uint32_t abilitiesOf(const v4l2_capability& capability) {
    return (capability.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? capability.device_caps : capability.capabilities;
}

std::string nameOf(const v4l2_capability& capability) {
    const auto* card = reinterpret_cast<const char*>(capability.card);
    return validUtf8({card, strnlen(card, sizeof capability.card)});
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): the kernel's structures are unions

/// As FFmpeg has it. Empty for a format that is not supported.
std::string nameOfFormat(std::uint32_t format) {
    static const std::map<std::uint32_t, std::string> kFormatNames{
        {V4L2_PIX_FMT_MJPEG, "mjpeg"},        {V4L2_PIX_FMT_JPEG, "mjpeg"},
        {V4L2_PIX_FMT_H264, "h264"},          {V4L2_PIX_FMT_YUYV, "yuyv422"},
        {V4L2_PIX_FMT_UYVY, "uyvy422"},       {V4L2_PIX_FMT_NV12, "nv12"},
        {V4L2_PIX_FMT_YUV420, "yuv420p"},     {V4L2_PIX_FMT_GREY, "gray"},
        {V4L2_PIX_FMT_RGB24, "rgb24"},        {V4L2_PIX_FMT_BGR24, "bgr24"},
        {V4L2_PIX_FMT_XBGR32, "bgr0"},        {V4L2_PIX_FMT_BGR32, "bgr0"},
        {V4L2_PIX_FMT_SBGGR8, "bayer_bggr8"}, {V4L2_PIX_FMT_SGBRG8, "bayer_gbrg8"},
        {V4L2_PIX_FMT_SGRBG8, "bayer_grbg8"}, {V4L2_PIX_FMT_SRGGB8, "bayer_rggb8"}};
    return kFormatNames.contains(format) ? kFormatNames.at(format) : "";
}

CameraColours coloursOf(const DeviceControl& control) {
    v4l2_format format{};
    format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    if (!control(VIDIOC_G_FMT, &format)) return {};
    const v4l2_pix_format& picture = format.fmt.pix;
    const std::uint32_t encoding = picture.ycbcr_enc != V4L2_YCBCR_ENC_DEFAULT
                                       ? picture.ycbcr_enc
                                       : std::uint32_t{V4L2_MAP_YCBCR_ENC_DEFAULT(picture.colorspace)};
    return {encoding == V4L2_YCBCR_ENC_709 || encoding == V4L2_YCBCR_ENC_XV709,
            picture.quantization == V4L2_QUANTIZATION_FULL_RANGE};
}

double highestRate(const DeviceControl& control, std::uint32_t format, std::uint32_t width, std::uint32_t height) {
    v4l2_frmivalenum interval{};
    interval.pixel_format = format;
    interval.width = width;
    interval.height = height;
    double rate = 0;
    for (; control(VIDIOC_ENUM_FRAMEINTERVALS, &interval); ++interval.index) {
        const v4l2_fract seconds =
            interval.type == V4L2_FRMIVAL_TYPE_DISCRETE ? interval.discrete : interval.stepwise.min;
        if (seconds.numerator > 0) rate = std::max(rate, 1.0 * seconds.denominator / seconds.numerator);
    }
    return rate;
}

void addModes(const DeviceControl& control, std::uint32_t format, const std::string& name,
              std::vector<CameraMode>& modes) {
    v4l2_frmsizeenum size{};
    size.pixel_format = format;
    for (; control(VIDIOC_ENUM_FRAMESIZES, &size); ++size.index) {
        std::uint32_t width = size.discrete.width;
        std::uint32_t height = size.discrete.height;
        if (size.type != V4L2_FRMSIZE_TYPE_DISCRETE) {
            // The camera takes any size in a range, so the one nearest 720p is listed.
            const v4l2_frmsize_stepwise& range = size.stepwise;
            width = std::clamp(1280U, range.min_width, std::max(range.min_width, range.max_width));
            height = std::clamp(720U, range.min_height, std::max(range.min_height, range.max_height));
        }
        modes.push_back(
            {name, static_cast<int>(width), static_cast<int>(height), highestRate(control, format, width, height)});
    }
}

}  // namespace

VirtualCamera::VirtualCamera(std::string device, int width, int height)
    : device_(std::move(device)), descriptor_(open(device_.c_str(), O_RDWR | O_CLOEXEC)) {
    v4l2_format format{};
    format.type = V4L2_BUF_TYPE_VIDEO_OUTPUT;
    v4l2_pix_format& picture = format.fmt.pix;
    picture.width = static_cast<std::uint32_t>(width);
    picture.height = static_cast<std::uint32_t>(height);
    picture.pixelformat = V4L2_PIX_FMT_YUV420;
    picture.field = V4L2_FIELD_NONE;
    picture.colorspace = V4L2_COLORSPACE_SRGB;
    if (!descriptor_ || ioctl(descriptor_.number(), VIDIOC_S_FMT, &format) != 0) failWithErrno();
    // Without STREAMON, v4l2loopback before 0.14 never learns that this was its writer, and with `exclusive_caps` takes
    // no other. Later versions refuse it with EINVAL, since there are no buffers, and start the stream in `write`.
    // Asking for buffers is no cure: `write` would then be refused.
    if (ioctl(descriptor_.number(), VIDIOC_STREAMON, &format.type) != 0 && errno != EINVAL) failWithErrno();
    mode_ = {nameOfFormat(picture.pixelformat), static_cast<int>(picture.width), static_cast<int>(picture.height)};
    rowBytes_ = static_cast<int>(picture.bytesperline);
}

// NOLINTEND(cppcoreguidelines-pro-type-union-access)

void VirtualCamera::write(std::span<const std::uint8_t> frame) const {
    while (::write(descriptor_.number(), frame.data(), frame.size()) < 0) {
        if (errno != EINTR) failWithErrno();
    }
}

void VirtualCamera::failWithErrno() const {
    const int cause = errno;
    fail("{}: {}", device_,
         cause == EINVAL || cause == ENOTTY ? "it is not a virtual camera, or another program is sending to it"
                                            : cameraProblem(cause).value_or(lastSystemError()));
}

std::optional<CameraInfo> describeCamera(const DeviceControl& control) {
    v4l2_capability capability{};
    if (!control(VIDIOC_QUERYCAP, &capability)) return std::nullopt;
    const std::uint32_t abilities = abilitiesOf(capability);
    CameraInfo camera{0, nameOf(capability)};
    const bool captures = (abilities & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE)) != 0;
    if (captures && (abilities & V4L2_CAP_IO_MC) != 0) {
        camera.needsLibcamera = true;
        camera.problem =
            "this camera needs libcamera, which rankface does not use; pipe it in, as in "
            "`rpicam-vid -t 0 --codec mjpeg -o - | rankface view - --live`, "
            "or see \"Cameras that need libcamera\" in the manual";
        return camera;
    }
    if ((abilities & V4L2_CAP_VIDEO_CAPTURE) == 0) return std::nullopt;

    v4l2_fmtdesc format{};
    format.type = V4L2_BUF_TYPE_VIDEO_CAPTURE;
    for (; control(VIDIOC_ENUM_FMT, &format); ++format.index) {
        if (const std::string name = nameOfFormat(format.pixelformat); !name.empty())
            addModes(control, format.pixelformat, name, camera.modes);
    }
    camera.colours = coloursOf(control);
    return camera;
}

std::optional<CameraInfo> cameraAt(const std::string& device) {
    const Descriptor descriptor(open(device.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
    if (!descriptor && errno == ENOENT) return std::nullopt;
    if (!descriptor) return CameraInfo{.name = device, .problem = cameraProblem(errno).value_or(lastSystemError())};
    return describeCamera(
        [&](unsigned long request, void* argument) { return ioctl(descriptor.number(), request, argument) == 0; });
}

std::vector<CameraInfo> listCameras() {
    std::vector<CameraInfo> cameras;
    for (int number = 0; number < kDeviceNodes; ++number) {
        if (std::optional<CameraInfo> camera = cameraAt(cameraDevice(std::to_string(number))))
            cameras.emplace_back(std::move(*camera)).number = number;
    }
    // One camera that needs libcamera has dozens of nodes. The first is listed for its problem, if there is no other.
    if (std::ranges::all_of(cameras, &CameraInfo::needsLibcamera)) {
        cameras.resize(std::min<std::size_t>(cameras.size(), 1));
    } else {
        std::erase_if(cameras, [](const CameraInfo& camera) { return camera.needsLibcamera; });
    }
    return cameras;
}

std::vector<VirtualCameraInfo> listVirtualCameras() {
    std::vector<VirtualCameraInfo> cameras;
    for (int number = 0; number < kDeviceNodes; ++number) {
        const std::string device = cameraDevice(std::to_string(number));
        const Descriptor descriptor(open(device.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
        v4l2_capability capability{};
        if (!descriptor || ioctl(descriptor.number(), VIDIOC_QUERYCAP, &capability) != 0) continue;
        // A hardware codec takes pictures too, but only to give them back.
        const std::uint32_t abilities = abilitiesOf(capability);
        const bool isCodec = (abilities & (V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_M2M_MPLANE)) != 0;
        if ((abilities & V4L2_CAP_VIDEO_OUTPUT) != 0 && !isCodec) cameras.push_back({device, nameOf(capability)});
    }
    return cameras;
}

std::optional<std::string> cameraProblem(int errorNumber) {
    switch (errorNumber) {
        case ENOENT: return "there is no such camera; `rankface info` lists them";
        case ENODEV:
        case ENXIO:
        case EIO: return "the camera was unplugged or has stopped";
        case EBUSY: return "the camera is busy: another program is using it";
        case EACCES:
        case EPERM: return "access to the camera is forbidden; join the group 'video'";
        case ENOTTY:
            return "this device gives no pictures; most cameras have a second one for their metadata, and "
                   "`rankface info` lists the real ones";
        case ENOSPC: return "the USB port has too little bandwidth for this camera; give it a port of its own";
        default: return std::nullopt;
    }
}

bool mayTakeAnotherMode(int errorNumber) {
    return errorNumber == ENOSPC;
}

std::string cameraDevice(const std::string& numberOrName) {
    return parseInteger(numberOrName) ? "/dev/video" + numberOrName : numberOrName;
}

Capture cameraCapture(const std::string& device, const CameraMode& mode, bool withMicrophone) {
    Capture capture{"video4linux2", device};
    if (!mode.format.empty()) capture.options["input_format"] = mode.format;
    // The driver takes the nearest rate that it has.
    if (mode.rate > 0) capture.options["framerate"] = fmt::format("{}", std::min(mode.rate, kMostCameraRate));
    if (withMicrophone) capture.options["timestamps"] = "abs";
    return capture;
}

std::vector<Capture> microphoneCaptures(const std::string& name) {
    std::vector<Capture> captures{{"pulse", name}, {"alsa", name}};
    if (name != "default") {
        const std::size_t colon = name.find(':');
        if (colon == std::string::npos)
            fail<UsageError>("the microphone must be 'default', or a device such as pulse:NAME or alsa:hw:1");
        captures = {{name.substr(0, colon), name.substr(colon + 1)}};
    }
    // FFmpeg asks ALSA for two channels, which a hardware device with one refuses.
    if (Capture mono = captures.back(); mono.inputFormat == "alsa") {
        mono.options["channels"] = "1";
        captures.push_back(std::move(mono));
    }
    return captures;
}

}  // namespace rankface
