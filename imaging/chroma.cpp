#include "imaging/chroma.hpp"

#include "base/vectorised.hpp"
#include "imaging/interleaved_colours.hpp"
#include "imaging/sampling.hpp"

namespace rankface {
namespace {

RANKFACE_VECTORISED void meanOfRows(const std::uint8_t* __restrict upper, const std::uint8_t* __restrict lower,
                                    int count, std::uint8_t* __restrict mean) {
    for (int x = 0; x < count; ++x) mean[x] = static_cast<std::uint8_t>((upper[x] + lower[x] + 1) >> 1);
}

/// Each sample is a mean of those that belong to its 2×2 pixels. A rare subsampling takes only the left two.
GreyImage planeAs420(GreyView plane, Size picture) {
    GreyImage result;
    if (plane.size() == picture) {
        halve(plane, result);
        return result;
    }
    result.resize(halved(picture));
    const auto sampleOf = [](int pixel, int pixels, int samples) {
        return static_cast<int>(std::int64_t{std::min(pixel, pixels - 1)} * samples / pixels);
    };
    GreyImage row({plane.width, 1});
    for (int y = 0; y < result.height(); ++y) {
        const std::uint8_t* upper = plane.row(sampleOf(2 * y, picture.height, plane.height));
        const std::uint8_t* lower = plane.row(sampleOf(2 * y + 1, picture.height, plane.height));
        if (plane.width == result.width()) {
            meanOfRows(upper, lower, plane.width, result.view().row(y));
            continue;
        }
        meanOfRows(upper, lower, plane.width, row.view().row(0));
        for (int x = 0; x < result.width(); ++x)
            result.at(x, y) = row.at(sampleOf(2 * x, picture.width, plane.width), 0);
    }
    return result;
}

}  // namespace

ChromaImage chromaOf(RgbaView colours) {
    return chromaOf(InterleavedColours::of(colours));
}

ChromaImage as420(ChromaView chroma, Size picture) {
    if (chroma.empty()) return {};
    return {planeAs420(chroma.blue, picture), planeAs420(chroma.red, picture)};
}

}  // namespace rankface
