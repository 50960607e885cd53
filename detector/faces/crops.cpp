#include "rankface/crops.hpp"

#include <complex>

#include "detector/faces/alignment.hpp"
#include "detector/faces/geometry.hpp"
#include "imaging/checked_view.hpp"
#include "imaging/octaves.hpp"

namespace rankface {
namespace {

constexpr double kUprightDegrees = 8;
constexpr int kWideSide = 128;

/// Where ArcFace has the landmarks in its 112 pixels. Its own figures count from the first pixel's centre, and are
/// half a pixel less.
constexpr Landmarks kArcFacePlaces{
    {{38.7946, 52.1963}, {74.0318, 52.0014}, {56.5252, 72.2366}, {42.0493, 92.8655}, {71.2299, 92.7041}}};

/// All that `sampled` reads for an area, however that is turned.
Rect surroundingsOf(const Box& area) {
    return enclosingRect(scaled(area, 1.5 * std::max(1.0, area.h / area.w)));
}

/// What lies in `area`, which is turned by `degrees` about its centre, at `step` pixels of the picture to a pixel.
RgbaImage sampled(RgbaView picture, const Box& area, double degrees, double step) {
    RgbaImage crop({std::max(1, static_cast<int>(std::lround(area.w / step))),
                    std::max(1, static_cast<int>(std::lround(area.h / step)))});
    const Rect around = clipped(surroundingsOf(area), picture.size());
    if (around.empty()) return crop;
    GreyImage source(around.size());
    GreyImage plane(crop.size());
    for (std::uint8_t Rgba::*channel : {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a}) {
        for (int y = 0; y < around.height; ++y) {
            for (int x = 0; x < around.width; ++x) source.at(x, y) = picture.at(around.x + x, around.y + y).*channel;
        }
        Octaves(source).extract(area.centreX() - around.x, area.centreY() - around.y, step, degrees, plane.view());
        for (std::size_t index = 0; index < plane.pixels().size(); ++index)
            crop.view().pixels[index].*channel = plane.pixels()[index];
    }
    return crop;
}

}  // namespace

RgbaImage cropFace(RgbaView picture, const Face& face, double margin, int width) {
    const Box area = scaled(face, 1 + 2 * margin);
    checkFace({area, 0, face.angle});
    const Rect inside = clipped(enclosingRect(area), checkedView(picture).size());
    const bool upright = std::abs(face.angle) < kUprightDegrees;
    if (upright && width == 0 && !inside.empty()) return RgbaImage(picture.crop(inside));
    return sampled(picture, area, upright ? 0 : face.angle, width > 0 ? area.w / width : 1);
}

Alignment::Alignment(const Face& face, int itsSide) : side(itsSide) {
    if (!face.landmarks) fail<UsageError>("aligning needs landmarks, which only a model's networks give");
    if (side < 1) fail<UsageError>("an aligned face must be at least a pixel wide");
    // With points as complex numbers, turning and scaling is one factor, and least squares gives it in closed form.
    using Point = std::complex<double>;
    const auto meanOf = [](const Landmarks& points) {
        Point sum;
        for (const FacePoint& point : points) sum += Point(point.x, point.y);
        return sum / static_cast<double>(points.size());
    };
    const Point foundMean = meanOf(*face.landmarks);
    const Point wantedMean = meanOf(kArcFacePlaces);
    Point products;
    double spread = 0;
    for (std::size_t index = 0; index < kArcFacePlaces.size(); ++index) {
        const Point found = Point((*face.landmarks)[index].x, (*face.landmarks)[index].y) - foundMean;
        products += std::conj(found) * (Point(kArcFacePlaces[index].x, kArcFacePlaces[index].y) - wantedMean);
        spread += std::norm(found);
    }
    const Point toPicture = spread / products;
    // This follows InsightFace's `norm_crop`. A crop of 128 pixels is that of 112 with 8 more at either side and 16
    // more below. InsightFace scales its landmarks about the first pixel's centre and not its corner, hence the shift.
    const double span = side % kAlignedSide != 0 && side % kWideSide == 0 ? kWideSide : kAlignedSide;
    const double shift = 0.5 - 0.5 * span / side;
    const Point centre = foundMean + toPicture * (Point(kAlignedSide / 2.0 + shift, span / 2 + shift) - wantedMean);
    const double extent = std::abs(toPicture) * span;
    area = Box::around(centre.real(), centre.imag(), extent, extent);
    checkFace({area});
    degrees = std::arg(toPicture) / radians(1);
}

Rect Alignment::pixelsNeeded() const {
    return surroundingsOf(area);
}

RgbaImage Alignment::cutFrom(RgbaView picture, int left, int top) const {
    const Box here{area.x - left, area.y - top, area.w, area.h};
    RgbaImage crop = sampled(checkedView(picture), here, degrees, area.w / side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const FacePoint at = pointIn(here, degrees, (x + 0.5) / side - 0.5, (y + 0.5) / side - 0.5);
            if (at.x < 0 || at.y < 0 || at.x > picture.width || at.y > picture.height) crop.at(x, y) = {};
        }
    }
    return crop;
}

RgbaImage alignFace(RgbaView picture, const Face& face, int side) {
    return Alignment(face, side).cutFrom(picture, 0, 0);
}

}  // namespace rankface
