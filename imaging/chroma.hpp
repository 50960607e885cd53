#pragma once

// The ways to the chroma that a search sees.

#include "rankface/picture.hpp"

namespace rankface {

/// Colours whose channels lie side by side. Green is the second, and a fourth is ignored.
struct InterleavedColours {
    const std::uint8_t* samples = nullptr;
    Size size{};
    std::ptrdiff_t rowBytes = 0;
    int channels = 4;  ///< 3 or 4.
    bool isRedFirst = true;
};

/// By the matrix of BT.601 in full range, as JPEG has it, from the rounded means of 2×2 pixels.
ChromaImage chromaOf(const InterleavedColours& colours);
ChromaImage chromaOf(RgbaView colours);

/// Takes chroma with any subsampling, such as 4:4:4 or 4:2:2, to that of 4:2:0 for a picture of this size.
ChromaImage as420(ChromaView chroma, Size picture);

}  // namespace rankface
