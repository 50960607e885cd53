#include "hiding/benefit_of_doubt.hpp"

#include "base/arithmetic.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::hiding {
namespace {

// Between these widths in pixels, a face ceases to be small.
constexpr double kWhollySmallUpTo = 24;
constexpr double kSmallBelow = 32;
/// What a small face gains if there is no other. The larger the crowd, the nearer it gets to `kMostBenefitOfDoubt`.
constexpr double kBenefitIfAlone = 0.5;
/// A crowd is the sure faces that are narrower than this.
constexpr double kWidestInACrowd = 48;
constexpr double kCrowdForHalfTheRest = 2;

// Between these visible shares, a face ceases to count as cut.
constexpr double kWhollyCutUpTo = 0.7;
constexpr double kCutBelow = 0.85;
constexpr double kBenefitIfCut = 1.5;

}  // namespace

void giveBenefitOfDoubt(std::vector<Face>& faces, Size photo, double sureScore) {
    const auto isInCrowd = [&](const Face& face) { return face.score > sureScore && face.w < kWidestInACrowd; };
    const auto crowd = static_cast<double>(std::ranges::count_if(faces, isInCrowd));
    const double benefitIfSmall =
        std::lerp(kBenefitIfAlone, kMostBenefitOfDoubt, crowd / (crowd + kCrowdForHalfTheRest));
    for (Face& face : faces) {
        const double smallness = 1 - shareBetween(face.w, kWhollySmallUpTo, kSmallBelow);
        const double cutness = 1 - shareBetween(visibleShare(face, photo), kWhollyCutUpTo, kCutBelow);
        face.score += std::max(smallness * benefitIfSmall, cutness * kBenefitIfCut);
    }
    std::ranges::stable_sort(faces, std::greater(), &Face::score);
}

}  // namespace rankface::hiding
