#include "media/camera/cameras.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rankface {

std::optional<CameraMode> bestMode(const std::vector<CameraMode>& modes) {
    const auto merit = [](const CameraMode& mode) {
        const bool isAtLeastVga = mode.width >= 640 && mode.height >= 480;
        const long rate = std::lround(std::min(mode.rate, kMostCameraRate));
        const double nearnessTo720p = -std::abs(std::log(1.0 * mode.width * mode.height / (1280 * 720)));
        return std::tuple(isAtLeastVga, rate, nearnessTo720p, mode.format != "h264", mode.format != "mjpeg");
    };
    if (modes.empty()) return std::nullopt;
    return std::ranges::max(modes, {}, merit);
}

std::vector<CameraMode> modesToTry(std::vector<CameraMode> modes) {
    std::vector<CameraMode> chosen;
    while (const std::optional<CameraMode> mode = bestMode(modes)) {
        chosen.insert(mode->format == "mjpeg" && !chosen.empty() ? chosen.begin() + 1 : chosen.end(), *mode);
        std::erase_if(modes, [&](const CameraMode& other) { return other.format == mode->format; });
    }
    return chosen;
}

bool isCameraPath(const std::string& name) {
    return name.starts_with("/dev/video") || name.starts_with("/dev/v4l/");
}

}  // namespace rankface
