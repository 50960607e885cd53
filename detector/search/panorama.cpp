#include "detector/search/panorama.hpp"

#include "detector/faces/geometry.hpp"
#include "imaging/chroma.hpp"

namespace rankface {
namespace {

/// The strip reaches this share of the full turn to either side of the seam: 45°.
constexpr int kStripsInATurn = 8;
/// The networks see the whole head, so a face is judged on the strip if this many of its widths touch the seam.
constexpr double kHeadWidths = 2;
constexpr double kSameFaceAtTheSeam = 0.4;

/// The last `reach` columns of a panorama, followed by its first.
template <typename Pixel>
Image<Pixel> seamStripOf(ImageView<const Pixel> panorama, int reach) {
    Image<Pixel> strip({2 * reach, panorama.height});
    for (int y = 0; y < panorama.height; ++y) {
        Pixel* row = strip.view().row(y);
        std::copy_n(panorama.row(y) + panorama.width - reach, reach, row);
        std::copy_n(panorama.row(y), reach, row + reach);
    }
    return strip;
}

Face shiftedInX(Face face, double by) {
    face.x += by;
    if (face.landmarks) {
        for (FacePoint& point : *face.landmarks) point.x += by;
    }
    return face;
}

}  // namespace

std::vector<Face> facesOnSeam(const Picture& panorama, const std::function<std::vector<Face>(const Picture&)>& search) {
    const int reach = panorama.size().width / kStripsInATurn;
    const GreyImage grey = seamStripOf(panorama.grey(), reach);
    const auto makeColour = [&] { return seamStripOf<Rgba>(panorama.colour(), reach); };
    const auto makeChroma = [&]() -> ChromaImage {
        const ChromaView chroma = panorama.chromaToSearch();
        if (chroma.empty()) return {};
        const int samples = reach * chroma.blue.width / panorama.size().width;
        const ChromaImage both{seamStripOf(chroma.blue, samples), seamStripOf(chroma.red, samples)};
        return as420(both, grey.size());
    };
    const Picture strip(
        Picture::Parts{.size = grey.size(), .grey = grey, .makeColour = makeColour, .makeChroma = makeChroma});
    std::vector<Face> faces;
    for (const Face& found : search(strip)) {
        const Face face = shiftedInX(found, -reach);
        if (std::abs(face.centreX()) <= kHeadWidths * face.w / 2) faces.push_back(face);
    }
    return faces;
}

void wrapIntoPicture(Face& face, double turn) {
    if (face.centreX() < 0) face = shiftedInX(face, turn);
}

std::vector<Face> withSeamFaces(std::vector<Face> faces, const std::vector<Face>& onSeam, double turn) {
    if (onSeam.empty()) return faces;
    for (const Face& left : onSeam) {
        const Face right = shiftedInX(left, turn);
        std::erase_if(faces, [&](const Face& part) {
            return std::max(containment(part, left), containment(part, right)) > kSameFaceAtTheSeam;
        });
        faces.push_back(left);
    }
    std::stable_sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.score > b.score; });
    return faces;
}

}  // namespace rankface
