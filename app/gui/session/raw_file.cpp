#include "app/gui/session/raw_file.hpp"

#include <cmath>

#include "base/files.hpp"
#include "media/photo/photo_file.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rankface::gui {
namespace {

/// The largest come first, since a large frame often has the bytes of several small ones.
constexpr auto kUsualSensors = std::to_array<Size>({{4608, 2592},
                                                    {4032, 3024},
                                                    {4056, 3040},
                                                    {4000, 3000},
                                                    {3840, 2160},
                                                    {3280, 2464},
                                                    {2592, 1944},
                                                    {1920, 1200},
                                                    {1920, 1080},
                                                    {1280, 1024},
                                                    {1280, 960},
                                                    {1280, 720},
                                                    {640, 480}});

}  // namespace

bool hasRawExtension(const std::string& name) {
    const std::string extension = lowerExtension(name);
    std::error_code ignored;
    return (extension == ".raw" || extension == ".bayer") && std::filesystem::is_regular_file(name, ignored);
}

SensorFormat likelySensorFormat(std::uintmax_t fileBytes) {
    std::optional<SensorFormat> ofSeveralFrames;
    for (const Size size : kUsualSensors) {
        for (const Packing packing : {Packing::raw8, Packing::raw16, Packing::raw10, Packing::raw12}) {
            const SensorFormat format{.size = size, .packing = packing, .bitDepth = bitsPerSample(packing)};
            const auto frameBytes = static_cast<std::uintmax_t>(format.rowBytes() * size.height);
            if (fileBytes == frameBytes) return format;
            if (fileBytes > 0 && fileBytes % frameBytes == 0 && !ofSeveralFrames) ofSeveralFrames = format;
        }
    }
    if (ofSeveralFrames) return *ofSeveralFrames;
    const auto side = static_cast<std::uintmax_t>(std::sqrt(static_cast<double>(fileBytes)));
    const bool isSquare = side > 0 && side * side == fileBytes && side <= kMaxSide;
    return {.size = isSquare ? Size{static_cast<int>(side), static_cast<int>(side)} : kUsualSensors.back()};
}

RgbaImage previewOfRaw(const std::string& file, const media::RawLayout& layout) {
    constexpr int kLongestSide = 640;
    media::SourceOptions options;
    options.raw = layout;
    return media::previewOf(*pipeline::firstPicture(file, options), kLongestSide);
}

}  // namespace rankface::gui
