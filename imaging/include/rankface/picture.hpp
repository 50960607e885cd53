#pragma once

#include <cstdint>
#include <memory>

#include "rankface/image.hpp"

namespace rankface {

struct SensorFrame;

/// A photo or a frame of a video as a viewer shows it: upright, with square pixels. It gives its pixels in whichever
/// form is asked for, so a decoder that derives from it need not convert to colour when grey is enough.
/// A picture never changes once it has been handed on, so threads may share it.
class RANKFACE_API Picture {
public:
    Picture() = default;
    virtual ~Picture() = default;
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    std::int64_t index = 0;  ///< From 0. After a seek it is reckoned from the time.
    double time = 0;         ///< Seconds from the first frame.

    [[nodiscard]] virtual Size size() const = 0;
    /// Valid for as long as the picture is. For a video, this is its luma plane where that can be used as it is.
    [[nodiscard]] virtual GreyView grey() const = 0;
    /// What a search takes: the same, or a smaller version where whoever opened the picture has allowed that.
    [[nodiscard]] virtual GreyView greyToSearch() const { return grey(); }
    /// Converted at each call.
    [[nodiscard]] virtual RgbaImage colour() const = 0;
    /// The samples behind a picture from a Bayer sensor, so that a pipeline can develop them on its own device.
    [[nodiscard]] virtual const SensorFrame* sensor() const { return nullptr; }
    /// Whether it is a full panorama, whose left edge meets its right edge. A face on that seam is then found as one
    /// box that reaches out of the picture.
    [[nodiscard]] virtual bool wrapsAround() const { return false; }
};

using PicturePtr = std::shared_ptr<const Picture>;

/// A picture that owns these pixels.
RANKFACE_API std::shared_ptr<Picture> makePicture(RgbaImage pixels);

}  // namespace rankface
