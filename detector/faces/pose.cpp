#include "rankface/pose.hpp"

#include <complex>
#include <numeric>

#include "detector/faces/geometry.hpp"
#include "imaging/checked_view.hpp"
#include "imaging/octaves.hpp"

namespace rankface {
namespace {

/// The landmarks of a mean head, in millimetres to the right, down and towards the camera. The first two are the
/// medians of what the networks find in frontal portraits.
constexpr std::array<std::array<double, 3>, 5> kMeanHead{
    {{-31.5, 0, 0}, {31.5, 0, 0}, {0, 38, 33}, {-27.5, 65, 7}, {27.5, 65, 7}}};
/// Where they lie in the box of a frontal face, from its centre and in its widths.
constexpr Landmarks kUsualPlaces{{{-0.2, -0.17}, {0.2, -0.17}, {0, 0.05}, {-0.16, 0.26}, {0.16, 0.26}}};

struct HeadFit {
    Pose pose;
    double explained = -1;  ///< The part of the landmarks' variance that the fit explains.
};

/// Projects the mean head at this yaw and pitch, and fits it to the landmarks with a similarity transform. With points
/// as complex numbers, least squares gives the roll and the scale in closed form.
HeadFit fitHead(const Landmarks& found, double yaw, double pitch) {
    using Point = std::complex<double>;
    std::array<Point, 5> head;
    std::ranges::transform(kMeanHead, head.begin(), [&](const std::array<double, 3>& point) {
        const auto [right, down, forward] = point;
        const double nodded = forward * std::cos(radians(pitch)) + down * std::sin(radians(pitch));
        return Point(right * std::cos(radians(yaw)) + nodded * std::sin(radians(yaw)),
                     down * std::cos(radians(pitch)) - forward * std::sin(radians(pitch)));
    });
    const Point mean = std::accumulate(head.begin(), head.end(), Point()) / 5.0;
    Point products;
    double spread = 0;
    for (std::size_t index = 0; index < head.size(); ++index) {
        products += std::conj(head[index] - mean) * Point(found[index].x, found[index].y);
        spread += std::norm(head[index] - mean);
    }
    return {{yaw, pitch, std::arg(products) / radians(1)}, std::norm(products) / spread};
}

/// Rises from 0, is a half at `half`, and comes near 1.
double saturating(double value, double half) {
    return value * value / (value * value + half * half);
}

/// The face's box, upright.
class QualityPatch {
public:
    static constexpr int kSide = 64;

    QualityPatch(GreyView picture, const Face& face, const Rect& around) {
        Octaves(picture.crop(around))
            .extract(face.centreX() - around.x, face.centreY() - around.y, face.w / kSide, face.angle, pixels_.view());
    }

    struct Texture {
        double mean = 0;
        double slope = 0;  ///< The mean difference between pixels that are four apart.
        double bend = 0;   ///< The mean second difference between neighbours, which blur takes away first.
    };

    /// Of a square with this centre and radius, in widths from the patch's centre.
    [[nodiscard]] Texture textureAt(FacePoint centre, double radius) const {
        const auto pixel = [](double place) {
            return std::clamp(static_cast<int>((place + 0.5) * kSide), 2, kSide - 3);
        };
        Texture sum;
        int count = 0;
        for (int y = pixel(centre.y - radius); y <= pixel(centre.y + radius); ++y) {
            for (int x = pixel(centre.x - radius); x <= pixel(centre.x + radius); ++x, ++count) {
                const auto at = [&](int right, int down) {
                    return static_cast<double>(pixels_.at(x + right, y + down));
                };
                sum.mean += at(0, 0);
                sum.slope += std::abs(at(2, 0) - at(-2, 0)) + std::abs(at(0, 2) - at(0, -2));
                sum.bend +=
                    std::abs(at(1, 0) + at(-1, 0) - 2 * at(0, 0)) + std::abs(at(0, 1) + at(0, -1) - 2 * at(0, 0));
            }
        }
        return {sum.mean / count, sum.slope / count, sum.bend / count};
    }

private:
    GreyImage pixels_{{kSide, kSide}};
};

/// 1 for a face that looks into the camera with open eyes. A profile has a quarter of that, and a blink a half.
double attentiveness(const Face& face) {
    const Pose pose = poseOf(face).value_or(Pose());
    const double facing = std::cos(radians(pose.yaw)) * std::cos(radians(pose.pitch));
    const double eyesOpen = face.details ? std::ranges::min(face.details->eyesOpen) : 1;
    return std::lerp(0.25, 1.0, facing * facing) * std::lerp(0.5, 1.0, eyesOpen);
}

}  // namespace

std::optional<Pose> poseOf(const Face& face) {
    if (face.details) return face.details->pose;
    if (!face.landmarks) return std::nullopt;
    HeadFit best;
    // A search from coarse to fine: each round tries a grid of smaller steps around the best pose so far.
    for (const double step : {18.0, 4.0, 1.0, 0.2}) {
        const Pose centre = best.pose;
        for (int yawSteps = -5; yawSteps <= 5; ++yawSteps) {
            for (int pitchSteps = -3; pitchSteps <= 3; ++pitchSteps) {
                const HeadFit fit = fitHead(*face.landmarks, std::clamp(centre.yaw + yawSteps * step, -90.0, 90.0),
                                            std::clamp(centre.pitch + pitchSteps * step, -60.0, 60.0));
                if (fit.explained > best.explained) best = fit;
            }
        }
    }
    return best.pose;
}

double qualityOf(GreyView picture, const Face& face) {
    checkFace(face);
    const Rect around = clipped(enclosingRect(scaled(face, 1.5)), checkedView(picture).size());
    if (around.empty()) return 0;
    const QualityPatch patch(picture, face, around);
    const QualityPatch::Texture whole = patch.textureAt({}, 0.38);

    // The eyes, the nose and the mouth have more texture than the rest of a face, and what covers them has less.
    double shown = 0;
    std::array<double, 5> sharpness{};
    for (std::size_t index = 0; index < sharpness.size(); ++index) {
        FacePoint place = kUsualPlaces[index];
        if (face.landmarks) {
            const FacePoint point = (*face.landmarks)[index];
            place = pointIn(Box::around(0, 0, 1 / face.w, 1 / face.w), -face.angle, point.x - face.centreX(),
                            point.y - face.centreY());
        }
        const QualityPatch::Texture part = patch.textureAt(place, 0.08);
        shown += std::min(1.0, part.slope / (0.9 * whole.slope + 0.01)) / 5;
        sharpness[index] = part.bend / (part.slope + 1);
    }
    std::ranges::sort(sharpness);  // The median ignores the sharp edge of something that covers the face.
    const double inside = intersectionArea(face, toBox({0, 0, picture.width, picture.height})) / (face.w * face.h);
    // The networks are less sure of a face that is partly covered.
    const double sureness = face.landmarks ? 0.5 + 0.5 * saturating(std::max(face.score, 0.0), 3) : 1;
    return saturating(face.w, 24) * saturating(sharpness[2], 0.12) * saturating(whole.mean, 25) * shown * shown *
           inside * sureness * attentiveness(face);
}

}  // namespace rankface
