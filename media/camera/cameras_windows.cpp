#include "base/windows.hpp"
// These headers need <windows.h> before them.
#include <dshow.h>
#include <wrl/client.h>

#include <algorithm>
#include <cerrno>
#include <future>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "media/camera/cameras.hpp"

namespace rankface {
namespace {

using Microsoft::WRL::ComPtr;

struct Device {
    std::string address;  ///< Unique, as FFmpeg spells it.
    CameraInfo info;
};

/// FFmpeg's name for a format. Empty for a format that is not supported.
std::string nameOfFormat(const BITMAPINFOHEADER& picture) {
    static const std::map<std::string, std::string> kFormatNames{
        {"MJPG", "mjpeg"}, {"H264", "h264"},    {"YUY2", "yuyv422"}, {"UYVY", "uyvy422"},
        {"NV12", "nv12"},  {"I420", "yuv420p"}, {"Y800", "gray"}};
    if (picture.biCompression == BI_RGB) return picture.biBitCount == 24 ? "bgr24" : "";
    const auto found = kFormatNames.find(std::string(reinterpret_cast<const char*>(&picture.biCompression), 4));
    return found != kFormatNames.end() ? found->second : "";
}

void addModes(IAMStreamConfig& stream, std::vector<CameraMode>& modes) {
    int count = 0;
    int size = 0;
    if (FAILED(stream.GetNumberOfCapabilities(&count, &size)) || size != sizeof(VIDEO_STREAM_CONFIG_CAPS)) return;
    for (int index = 0; index < count; ++index) {
        AM_MEDIA_TYPE* type = nullptr;
        VIDEO_STREAM_CONFIG_CAPS abilities{};
        if (stream.GetStreamCaps(index, &type, reinterpret_cast<BYTE*>(&abilities)) != S_OK) continue;
        const std::unique_ptr<void, decltype(&CoTaskMemFree)> owner(type, CoTaskMemFree);
        const std::unique_ptr<void, decltype(&CoTaskMemFree)> format(type->pbFormat, CoTaskMemFree);
        if (type->formattype != FORMAT_VideoInfo || !format || abilities.MinFrameInterval <= 0) continue;
        const BITMAPINFOHEADER& picture = static_cast<VIDEOINFOHEADER*>(format.get())->bmiHeader;
        // FFmpeg turns the rate back into an interval and rounds that down, so it is given half a tick to lose.
        const CameraMode mode{nameOfFormat(picture), static_cast<int>(picture.biWidth),
                              static_cast<int>(std::abs(picture.biHeight)),
                              1e7 / (static_cast<double>(abilities.MinFrameInterval) + 0.5)};
        if (!mode.format.empty() && std::ranges::find(modes, mode) == modes.end()) modes.push_back(mode);
    }
}

std::vector<CameraMode> modesOf(IMoniker& device) {
    std::vector<CameraMode> modes;
    ComPtr<IBaseFilter> filter;
    ComPtr<IEnumPins> pins;
    if (FAILED(device.BindToObject(nullptr, nullptr, IID_PPV_ARGS(&filter))) || FAILED(filter->EnumPins(&pins)))
        return modes;
    // The first pin that has modes is the one that captures. A later one takes stills.
    for (ComPtr<IPin> pin; modes.empty() && pins->Next(1, &pin, nullptr) == S_OK;) {
        if (ComPtr<IAMStreamConfig> stream; SUCCEEDED(pin.As(&stream))) addModes(*stream.Get(), modes);
    }
    return modes;
}

Device describe(IMoniker& moniker, int number, bool withModes) {
    Device device{"", {number, ""}};
    if (wchar_t* name = nullptr; SUCCEEDED(moniker.GetDisplayName(nullptr, nullptr, &name))) {
        const std::unique_ptr<void, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
        device.address = std::filesystem::path(name).string();
        std::ranges::replace(device.address, ':', '_');
    }
    ComPtr<IPropertyBag> properties;
    VARIANT name{};
    if (SUCCEEDED(moniker.BindToStorage(nullptr, nullptr, IID_PPV_ARGS(&properties))) &&
        SUCCEEDED(properties->Read(L"FriendlyName", &name, nullptr))) {
        device.info.name = std::filesystem::path(name.bstrVal).string();  // NOLINT(*-union-access)
        VariantClear(&name);
    }
    if (withModes) device.info.modes = modesOf(moniker);
    return device;
}

std::vector<Device> devicesOf(const CLSID& category, bool withModes = false) {
    const auto ask = [&] {
        std::vector<Device> devices;
        ComPtr<ICreateDevEnum> system;
        ComPtr<IEnumMoniker> all;
        if (FAILED(CoCreateInstance(CLSID_SystemDeviceEnum, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&system))) ||
            system->CreateClassEnumerator(category, &all, 0) != S_OK)
            return devices;
        for (ComPtr<IMoniker> moniker; all->Next(1, &moniker, nullptr) == S_OK;)
            devices.push_back(describe(*moniker.Get(), static_cast<int>(devices.size()), withModes));
        return devices;
    };
    // COM is initialised for each thread. Using a thread of our own leaves the caller's choice of apartment alone.
    const auto withCom = [&] {
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        const std::shared_ptr<void> atTheEnd(nullptr, [](void*) { CoUninitialize(); });
        return ask();
    };
    return std::async(std::launch::async, withCom).get();
}

/// Each device has a clock of its own, so a camera and a microphone go by the time at which their data arrives.
constexpr const char* kByArrival = "use_wallclock_as_timestamps";

}  // namespace

std::vector<CameraInfo> listCameras() {
    std::vector<CameraInfo> cameras;
    for (Device& device : devicesOf(CLSID_VideoInputDeviceCategory, true)) cameras.push_back(std::move(device.info));
    return cameras;
}

std::vector<VirtualCameraInfo> listVirtualCameras() {
    return {};
}

std::string cameraDevice(const std::string& numberOrName) {
    for (const Device& device : devicesOf(CLSID_VideoInputDeviceCategory)) {
        if (parseInteger(numberOrName) == device.info.number || numberOrName == device.info.name) return device.address;
    }
    fail("there is no such camera; `rankface info` lists them");
}

std::optional<CameraInfo> cameraAt(const std::string& device) {
    for (Device& known : devicesOf(CLSID_VideoInputDeviceCategory, true)) {
        if (known.address == device) return std::move(known.info);
    }
    return std::nullopt;
}

std::optional<std::string> cameraProblem(int errorNumber) {
    if (errorNumber == ENODEV) return "the camera was unplugged or has stopped";
    if (errorNumber != EIO) return std::nullopt;  // FFmpeg has this one number for all that DirectShow refuses.
    return "the camera is unplugged, or another program is using it, or the privacy settings of Windows forbid it";
}

bool mayTakeAnotherMode(int errorNumber) {
    return errorNumber == EIO;
}

Capture cameraCapture(const std::string& device, const CameraMode& mode, bool withMicrophone) {
    // The usual buffer is smaller than one raw frame of 1080p.
    Capture capture{"dshow", "video=" + device, {{"rtbufsize", "64M"}}};
    if (mode.format == "mjpeg" || mode.format == "h264") {
        capture.codec = mode.format;
    } else if (!mode.format.empty()) {
        capture.options["pixel_format"] = mode.format;
    }
    // DirectShow refuses any rate outside a mode's own range, so a high one cannot be capped.
    if (mode.rate > 0) capture.options["framerate"] = fmt::format("{}", mode.rate);
    if (withMicrophone) capture.options[kByArrival] = "1";
    return capture;
}

std::vector<Capture> microphoneCaptures(const std::string& name) {
    if (name.starts_with("lavfi:")) return {{"lavfi", name.substr(name.find(':') + 1)}};
    std::vector<Capture> captures;
    std::string known;
    for (const Device& device : devicesOf(CLSID_AudioInputDeviceCategory)) {
        known += fmt::format(", 'dshow:{}'", device.info.name);
        if (name == "default" || name == "dshow:" + device.info.name)
            captures.push_back({"dshow", "audio=" + device.address, {{"audio_buffer_size", "20"}, {kByArrival, "1"}}});
    }
    if (known.empty()) fail("Windows knows of no microphone");
    if (captures.empty()) fail<UsageError>("the microphone must be one of 'default'{}", known);
    return captures;
}

VirtualCamera::VirtualCamera(std::string device, int /*width*/, int /*height*/) : device_(std::move(device)) {
    failWithErrno();
}

void VirtualCamera::write(std::span<const std::uint8_t> /*frame*/) const {
    failWithErrno();
}

void VirtualCamera::failWithErrno() const {
    fail(
        "{}: there is no virtual camera on Windows; send a stream such as udp://127.0.0.1:5000 to a program that has "
        "one",
        device_);
}

}  // namespace rankface
