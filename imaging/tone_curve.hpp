#pragma once

#include <vector>

#include "rankface/image.hpp"

namespace rankface {

/// A curve that lifts the shadows of a picture. A dark face spans only a few grey levels, which resizing would round
/// away; after the curve it spans several times as many.
///
/// The curve is the lowest of some straight lines and of white. Without any line it changes nothing.
struct ToneCurve {
    static constexpr int kSlopeUnit = 16;
    static constexpr int kSteepest = 8 * kSlopeUnit;

    struct Line {
        int slope = kSlopeUnit;  ///< In sixteenths, up to `kSteepest`.
        int offset = 0;          ///< From 0 to 255.
    };

    std::vector<Line> lines;

    /// The curve of a classifier's `liftShadows`. It makes the darkest tones four times as bright.
    static const ToneCurve& forShadows();

    /// `target` gets the size of `source`.
    void apply(GreyView source, GreyImage& target) const;
};

}  // namespace rankface
