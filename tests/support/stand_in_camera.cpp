// Stands in for Video4Linux, so that FFmpeg's real `v4l2` input and output can be tested without a device. Preload it,
// or link to it. It does nothing unless STAND_IN_CAMERA names a folder. Then there are these nodes:
//
//   /dev/video0  belongs to a media controller, and gives nothing, as the first nodes of some laptops do.
//   /dev/video1  plays the folder's file `yuyv` or `nv12`, which has raw frames of 320x240, in a loop. With a file
//                `mjpeg`, it also offers that picture in that format. It is the link /dev/v4l/by-id/stand-in too.
//   /dev/video2  is that camera's node for metadata.
//   /dev/video9  is a virtual camera. What it is sent goes to the file `sent`, and its format to `format`. As with
//                v4l2loopback's `exclusive_caps`, it takes no second writer unless the first has called STREAMON.
//
// These files in the folder change them:
//
//   unplugged  The camera has gone.
//   short      Its raw frames lack some bytes.
//   crowded    There is no bandwidth for raw frames.
//   bt709      It says that its colours are those of BT.709.
//   held       A reader holds the virtual camera at 160x120 in YUYV.
//   recent     The virtual camera is v4l2loopback 0.14 or later. That refuses STREAMON without buffers, and `write`
//              once it has any.
//   ipu6       There is no node but the media controller's.
//
// The rate that the camera is asked for goes to the file `rate`.
//
// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access, readability-inconsistent-declaration-parameter-name)

#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdarg>
#include <deque>
#include <filesystem>
#include <fstream>
#include <mutex>

namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr unsigned kWidth = 320;
constexpr unsigned kHeight = 240;
constexpr unsigned kRate = 30;
constexpr unsigned kBuffers = 32;
constexpr unsigned kBufferBytes = 64 * 4096;

std::atomic<int> controllerNode = -1;
std::atomic<int> cameraNode = -1;
std::atomic<int> metadataNode = -1;
std::atomic<int> virtualNode = -1;
std::atomic<bool> cameraWasOpen = false;

fs::path folder() {
    const char* name = std::getenv("STAND_IN_CAMERA");  // NOLINT(concurrency-mt-unsafe)
    return name != nullptr ? name : "";
}

template <typename Function>
Function* next(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int refuse(int cause) {
    errno = cause;
    return -1;
}

class Camera {
public:
    int control(int node, unsigned request, void* argument) {
        const std::lock_guard lock(mutex_);
        const bool planar = fs::exists(folder() / "nv12");
        const unsigned format = planar ? V4L2_PIX_FMT_NV12 : V4L2_PIX_FMT_YUYV;
        const bool offersMjpeg = fs::exists(folder() / "mjpeg");
        const unsigned bytes = kWidth * kHeight * (planar ? 3 : 4) / 2;
        switch (request) {
            case VIDIOC_ENUM_FMT: {
                auto& entry = *static_cast<v4l2_fmtdesc*>(argument);
                entry.pixelformat = entry.index == 0 ? format : V4L2_PIX_FMT_MJPEG;
                return entry.index < (offersMjpeg ? 2 : 1) ? 0 : refuse(EINVAL);
            }
            case VIDIOC_ENUM_FRAMEINTERVALS: {
                auto& entry = *static_cast<v4l2_frmivalenum*>(argument);
                entry.type = V4L2_FRMIVAL_TYPE_DISCRETE;
                entry.discrete = {1, 120};
                return entry.index == 0 ? 0 : refuse(EINVAL);
            }
            case VIDIOC_ENUM_FRAMESIZES: {
                auto& entry = *static_cast<v4l2_frmsizeenum*>(argument);
                entry.type = V4L2_FRMSIZE_TYPE_DISCRETE;
                entry.discrete = {kWidth, kHeight};
                return entry.index == 0 ? 0 : refuse(EINVAL);
            }
            case VIDIOC_G_FMT:
            case VIDIOC_S_FMT: {
                v4l2_pix_format& picture = static_cast<v4l2_format*>(argument)->fmt.pix;
                if (request == VIDIOC_S_FMT) compressed_ = offersMjpeg && picture.pixelformat == V4L2_PIX_FMT_MJPEG;
                picture.width = kWidth;
                picture.height = kHeight;
                picture.pixelformat = compressed_ ? V4L2_PIX_FMT_MJPEG : format;
                picture.colorspace = fs::exists(folder() / "bt709") ? V4L2_COLORSPACE_REC709 : V4L2_COLORSPACE_SRGB;
                picture.field = V4L2_FIELD_NONE;
                return 0;
            }
            case VIDIOC_G_PARM:
            case VIDIOC_S_PARM: {
                v4l2_captureparm& capture = static_cast<v4l2_streamparm*>(argument)->parm.capture;
                if (request == VIDIOC_S_PARM) std::ofstream(folder() / "rate") << capture.timeperframe.denominator;
                capture.capability = V4L2_CAP_TIMEPERFRAME;
                capture.timeperframe = {1, kRate};
                return 0;
            }
            case VIDIOC_REQBUFS:
                static_cast<v4l2_requestbuffers*>(argument)->count = kBuffers;
                queued_.clear();
                return ftruncate(node, off_t{kBuffers} * kBufferBytes);
            case VIDIOC_QUERYBUF: {
                auto& buffer = *static_cast<v4l2_buffer*>(argument);
                buffer.length = kBufferBytes;
                buffer.m.offset = buffer.index * kBufferBytes;
                return 0;
            }
            case VIDIOC_QBUF: queued_.push_back(static_cast<v4l2_buffer*>(argument)->index); return 0;
            case VIDIOC_DQBUF:
                return compressed_
                           ? deliver(node, *static_cast<v4l2_buffer*>(argument), "mjpeg",
                                     static_cast<unsigned>(fs::file_size(folder() / "mjpeg")))
                           : deliver(node, *static_cast<v4l2_buffer*>(argument), planar ? "nv12" : "yuyv", bytes);
            case VIDIOC_STREAMON:
                due_ = Clock::now();
                return !compressed_ && fs::exists(folder() / "crowded") ? refuse(ENOSPC) : 0;
            case VIDIOC_G_INPUT: *static_cast<int*>(argument) = 0; return 0;
            case VIDIOC_ENUMINPUT:
            case VIDIOC_STREAMOFF: return 0;
            default: return refuse(ENOTTY);
        }
    }

private:
    int deliver(int node, v4l2_buffer& buffer, const char* name, unsigned bytes) {
        if (fs::exists(folder() / "unplugged")) return refuse(ENODEV);
        if (Clock::now() < due_ || queued_.empty()) return refuse(EAGAIN);
        const auto time =
            std::chrono::duration_cast<std::chrono::microseconds>(Clock::now().time_since_epoch()).count();
        due_ = Clock::now() + std::chrono::microseconds(1'000'000 / kRate);
        buffer.index = queued_.front();
        queued_.pop_front();
        buffer.bytesused = !compressed_ && fs::exists(folder() / "short") ? bytes - 4 : bytes;
        buffer.timestamp = {time / 1'000'000, time % 1'000'000};
        std::string pixels(bytes, '\0');
        std::ifstream(folder() / name, std::ios::binary)
            .seekg(static_cast<std::streamoff>(frame_++ * bytes % fs::file_size(folder() / name)))
            .read(pixels.data(), bytes);
        return pwrite(node, pixels.data(), bytes, off_t{buffer.index} * kBufferBytes) == bytes ? 0 : -1;
    }

    std::mutex mutex_;
    std::deque<unsigned> queued_;
    Clock::time_point due_;
    std::uint64_t frame_ = 0;
    bool compressed_ = false;
};

int controlVirtualCamera(unsigned request, void* argument) {
    const bool isRecent = fs::exists(folder() / "recent");
    if (isRecent && request == VIDIOC_STREAMON) return refuse(EINVAL);
    if (isRecent && request == VIDIOC_REQBUFS) std::abort();  // No frame could be written afterwards.
    if (isRecent || request == VIDIOC_STREAMON) fs::remove(folder() / "stuck");
    if (request != VIDIOC_S_FMT) return 0;
    if (fs::exists(folder() / "stuck")) return refuse(EINVAL);
    std::ofstream(folder() / "stuck") << "until STREAMON";
    v4l2_pix_format& picture = static_cast<v4l2_format*>(argument)->fmt.pix;
    if (fs::exists(folder() / "held")) {
        picture.width = 160;
        picture.height = 120;
        picture.pixelformat = V4L2_PIX_FMT_YUYV;
        picture.bytesperline = 320;
    }
    std::ofstream(folder() / "format") << picture.width << ' ' << picture.height << ' '
                                       << std::string_view(reinterpret_cast<const char*>(&picture.pixelformat), 4);
    return 0;
}

int openNode(const char* name, int flags, va_list rest) {
    static auto* const real = next<int(const char*, int, ...)>("open64");
    const bool hasMode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const std::string_view path = name == std::string_view("/dev/v4l/by-id/stand-in") ? "/dev/video1" : name;
    if (!path.starts_with("/dev/video") || folder().empty())
        return real(name, flags, hasMode ? va_arg(rest, mode_t) : 0);
    if (path == "/dev/video0") return controllerNode = memfd_create("controller", MFD_CLOEXEC);
    if (fs::exists(folder() / "ipu6")) return refuse(ENOENT);
    if (path == "/dev/video2") return metadataNode = memfd_create("metadata", MFD_CLOEXEC);
    if (path == "/dev/video9")
        return virtualNode = real((folder() / "sent").c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (path != "/dev/video1") return refuse(ENOENT);
    cameraWasOpen = true;
    return cameraNode = memfd_create("camera", MFD_CLOEXEC);
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

int open(const char* name, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int node = openNode(name, flags, rest);
    va_end(rest);
    return node;
}

int open64(const char* name, int flags, ...) __attribute__((alias("open")));

// What a fortified build calls in place of that.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
int __open64_2(const char* name, int flags) {
    return open(name, flags);
}

int close(int node) {
    static auto* const real = next<int(int)>("close");
    for (std::atomic<int>* known : {&controllerNode, &cameraNode, &metadataNode, &virtualNode}) {
        int expected = node;
        known->compare_exchange_strong(expected, -1);
    }
    return real(node);
}

int ioctl(int node, unsigned long wideRequest, ...) noexcept {
    static auto* const real = next<int(int, unsigned long, ...)>("ioctl");
    va_list rest;
    va_start(rest, wideRequest);
    void* argument = va_arg(rest, void*);
    va_end(rest);
    const auto request = static_cast<unsigned>(wideRequest);
    if (node != controllerNode && node != cameraNode && node != metadataNode && node != virtualNode) {
        if (request == VIDIOC_QBUF && cameraWasOpen) std::abort();  // A frame has outlived its device.
        return real(node, wideRequest, argument);
    }
    if (request == VIDIOC_QUERYCAP) {
        auto& capability = *static_cast<v4l2_capability*>(argument) = {};
        capability.capabilities = (node == virtualNode ? V4L2_CAP_VIDEO_OUTPUT : V4L2_CAP_VIDEO_CAPTURE) |
                                  V4L2_CAP_STREAMING | (node == controllerNode ? V4L2_CAP_IO_MC : 0);
        capability.capabilities |= V4L2_CAP_DEVICE_CAPS;
        capability.device_caps = node == metadataNode ? V4L2_CAP_META_CAPTURE : capability.capabilities;
        std::ranges::copy(std::string_view("Stand-in"), capability.card);
        return 0;
    }
    static Camera camera;
    if (node == cameraNode) return camera.control(node, request, argument);
    return node == virtualNode ? controlVirtualCamera(request, argument)
                               : refuse(node == metadataNode ? ENOTTY : EPIPE);
}
}
#pragma GCC visibility pop

// NOLINTEND(cppcoreguidelines-pro-type-union-access, readability-inconsistent-declaration-parameter-name)
