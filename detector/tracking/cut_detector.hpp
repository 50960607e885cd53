#pragma once

#include <optional>

#include "detector/tracking/thumbnail.hpp"

namespace rankface {

/// Notices where a video jumps to another shot. It looks inside any black bars, and a change that the camera's motion
/// or the light explains is no cut.
class CutDetector {
public:
    static constexpr int kCells = 12;
    /// Brightness by cell, less its mean.
    using Signature = std::array<double, std::size_t{kCells} * kCells>;

    /// Of the picture inside the bars of a frame that is not empty.
    static Signature signatureOf(GreyView frame);
    /// 1 less the correlation of two signatures, so that a change of exposure is none. It is 0 if either is flat.
    static double changeBetween(const Signature& first, const Signature& second);

    /// A blank frame is a dropout, not a cut: the frames on either side of it are compared.
    bool isCut(GreyView frame);

private:
    std::optional<Thumbnail> previous_;
    double usualChange_ = 0.05;  ///< Between recent frames. At first, only a large change is a cut.
};

}  // namespace rankface
