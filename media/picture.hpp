#pragma once

#include <cstdint>
#include <memory>

#include "imaging/sensor.hpp"
#include "rankface/image.hpp"

namespace rankface::media {

/// A photo or a frame as a viewer shows it: upright, with square pixels. It never changes, so threads may share it.
class Picture {
public:
    Picture() = default;
    virtual ~Picture() = default;
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    std::int64_t index = 0;  ///< From 0. After a seek it is reckoned from the time.
    double time = 0;         ///< Seconds from the first frame.

    [[nodiscard]] virtual Size size() const = 0;
    /// For a video, its luma plane where that can be used as it is.
    [[nodiscard]] virtual GreyView grey() const = 0;
    /// Converted at each call.
    [[nodiscard]] virtual RgbaImage colour() const = 0;
    /// The samples behind a picture from a Bayer sensor, so that the caller can develop them on its own device.
    [[nodiscard]] virtual const SensorFrame* sensor() const { return nullptr; }
};

using PicturePtr = std::shared_ptr<const Picture>;

std::shared_ptr<Picture> makePicture(RgbaImage pixels);
std::shared_ptr<Picture> makePicture(SensorFrame frame);

}  // namespace rankface::media
