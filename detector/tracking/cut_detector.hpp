#pragma once

#include <array>
#include <optional>

#include "rankface/image.hpp"

namespace rankface {

/// Notices where a video jumps to another scene, from a few hundred pixels of each frame.
class CutDetector {
public:
    static constexpr int kCells = 12;
    /// Brightness by cell, less its mean.
    using Signature = std::array<double, std::size_t{kCells} * kCells>;

    /// For a frame that is not empty.
    static Signature signatureOf(GreyView frame);

    /// A blank frame is a dropout or a flash, not a cut: the frames on either side of it are compared.
    bool isCut(GreyView frame);

private:
    std::optional<Signature> previous_;  ///< With length 1, so that a change of exposure is no cut.
    double usualChange_ = 0.05;          ///< Between recent frames. At first, only a large change is a cut.
};

}  // namespace rankface
