#include "detector/tracking/gallery.hpp"

#include "detector/faces/geometry.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

/// One person's embedding at 0°, a stranger's at 90°, and blends of the two between.
Embedding blendAt(double degrees) {
    return {static_cast<float>(std::cos(radians(degrees))), static_cast<float>(std::sin(radians(degrees)))};
}

tracking::Gallery foundedWith(double quality) {
    tracking::Gallery gallery;
    for (int index = 0; index < tracking::Gallery::kFounders; ++index) gallery.add(blendAt(0), quality, /*time=*/0);
    return gallery;
}

TEST(Gallery, DoesNotFollowASlowDissolveToAStranger) {
    tracking::Gallery gallery = foundedWith(0.9);
    for (int degrees = 10; degrees <= 90; degrees += 10) gallery.add(blendAt(degrees), 0.9, degrees / 10.0);
    EXPECT_NEAR(gallery.similarity(blendAt(40)), 1, 1e-6);
    EXPECT_LT(gallery.similarity(blendAt(90)), kLikelySame);
}

TEST(Gallery, TakesAGoodViewThatItsPoorFoundersAreUnlike) {
    tracking::Gallery gallery = foundedWith(0.3);
    gallery.add(blendAt(55), 0.9, /*time=*/1);
    EXPECT_NEAR(gallery.similarity(blendAt(55)), 1, 1e-6);
}

}  // namespace
}  // namespace rankface::test
