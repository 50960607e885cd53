#pragma once

// From RGB to the luma and chroma that a search sees, by the matrix of BT.601 in full range, as JPEG has it.

#include "rankface/picture.hpp"

namespace rankface {

/// Colours whose channels lie side by side. Green is the second, and a fourth is ignored.
struct InterleavedColours {
    const std::uint8_t* samples = nullptr;
    Size size{};
    std::ptrdiff_t rowBytes = 0;
    int channels = 4;  ///< 3 or 4.
    bool isRedFirst = true;

    static InterleavedColours of(RgbaView colours);

    [[nodiscard]] const std::uint8_t* row(int y) const { return samples + rowBytes * y; }
};

/// The luma has the size of the colours, and the chroma is that of the rounded means of 2×2 pixels. Either may be left
/// empty. Making both at once is quicker than making them in turn.
struct TargetPlanes {
    ImageView<std::uint8_t> luma{};
    ImageView<std::uint8_t> blue{};
    ImageView<std::uint8_t> red{};
};

void writePlanes(const InterleavedColours& colours, const TargetPlanes& planes);

ChromaImage chromaOf(const InterleavedColours& colours);

struct LumaAndChroma {
    GreyImage luma{};
    ChromaImage chroma{};

    /// Keeps the memory.
    void assign(const InterleavedColours& colours);
};

}  // namespace rankface
