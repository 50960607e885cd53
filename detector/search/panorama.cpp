#include "detector/search/panorama.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface {
namespace {

/// The strip reaches this share of the full turn to either side of the seam: 45°.
constexpr int kStripsInATurn = 8;
/// The networks see the whole head, so a face is judged on the strip if this many of its widths touch the seam.
constexpr double kHeadWidths = 2;
constexpr double kSameFaceAtTheSeam = 0.4;

/// The right end of a panorama, followed by its left end.
class SeamStrip final : public Picture {
public:
    explicit SeamStrip(const Picture& panorama)
        : reach(panorama.size().width / kStripsInATurn), panorama_(panorama), grey_(stripOf(panorama.grey())) {}

    [[nodiscard]] Size size() const override { return grey_.size(); }
    [[nodiscard]] GreyView grey() const override { return grey_; }
    [[nodiscard]] RgbaImage colour() const override { return stripOf<Rgba>(panorama_.colour()); }

    const int reach;

private:
    template <typename Pixel>
    [[nodiscard]] Image<Pixel> stripOf(ImageView<const Pixel> whole) const {
        Image<Pixel> strip({2 * reach, whole.height});
        for (int y = 0; y < whole.height; ++y)
            std::copy_n(whole.row(y), reach,
                        std::copy_n(whole.row(y) + whole.width - reach, reach, strip.view().row(y)));
        return strip;
    }

    const Picture& panorama_;
    GreyImage grey_;
};

Face movedAcross(Face face, double by) {
    face.x += by;
    if (face.landmarks) {
        for (FacePoint& point : *face.landmarks) point.x += by;
    }
    return face;
}

}  // namespace

std::vector<Face> facesOnSeam(const Picture& panorama, const std::function<std::vector<Face>(const Picture&)>& search) {
    const SeamStrip strip(panorama);
    std::vector<Face> faces;
    for (const Face& found : search(strip)) {
        const Face face = movedAcross(found, -strip.reach);
        if (std::abs(face.centreX()) <= kHeadWidths * face.w / 2) faces.push_back(face);
    }
    return faces;
}

void wrapIntoPicture(Face& face, double turn) {
    if (face.centreX() < 0) face = movedAcross(face, turn);
}

std::vector<Face> withSeamFaces(std::vector<Face> faces, const std::vector<Face>& onSeam, double turn) {
    if (onSeam.empty()) return faces;
    for (const Face& left : onSeam) {
        const Face right = movedAcross(left, turn);
        std::erase_if(faces, [&](const Face& part) {
            return std::max(containment(part, left), containment(part, right)) > kSameFaceAtTheSeam;
        });
        faces.push_back(left);
    }
    std::stable_sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.score > b.score; });
    return faces;
}

}  // namespace rankface
