#pragma once

// Pictures in a form that the screen can take. Video goes there in its own planes, and a shader converts them, since on
// the CPU that conversion takes as long as the search does.

#include "rankface/masks.hpp"
#include "rankface/picture.hpp"

namespace rankface::gui {

/// How the samples of a picture's planes become colours.
struct YuvEncoding {
    /// It must have one of the three named matrices.
    explicit YuvEncoding(const Picture& picture);

    /// The weights of red and blue in luma: Kr and Kb in the standards.
    double redWeight = 0;
    double blueWeight = 0;
    // These are in the units of the samples.
    double black = 0;
    double lumaRange = 0;    ///< From black to white.
    double neutral = 0;      ///< The chroma of any grey.
    double chromaRange = 0;  ///< From the least chroma to the most.

    [[nodiscard]] double greenWeight() const { return 1 - redWeight - blueWeight; }
};

/// Whether a picture has planes of Y'CbCr or of grey that the shader can convert.
bool hasPlanesForScreen(const Picture& picture);

/// The picture itself if it has such planes. Any other, such as a photo or HDR video, is converted to RGBA here, and a
/// very large one is made smaller.
PicturePtr forScreen(PicturePtr picture);

/// A copy of what `forScreen` has given, with the masks painted on it. Those are in the pixels of `original`.
PicturePtr maskedForScreen(const PicturePtr& display, const Picture& original, const Masks& masks,
                           const MaskStyle& style);

/// A picture with these pixels, at the time of another.
PicturePtr standInFor(const Picture& original, RgbaImage pixels);

}  // namespace rankface::gui
