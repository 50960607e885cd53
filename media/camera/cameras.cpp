#include "media/camera/cameras.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace rankface {

std::optional<CameraMode> bestMode(const std::vector<CameraMode>& modes) {
    const auto merit = [](const CameraMode& mode) {
        return std::tuple(mode.width >= 640 && mode.height >= 480, std::lround(std::min(mode.rate, kMostCameraRate)),
                          -std::abs(std::log(1.0 * mode.width * mode.height / (1280 * 720))), mode.format != "h264",
                          mode.format != "mjpeg");
    };
    const auto best =
        std::max_element(modes.begin(), modes.end(), [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
    return best == modes.end() ? std::nullopt : std::optional(*best);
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
