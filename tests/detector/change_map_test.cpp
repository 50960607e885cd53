// What has not changed is not searched, so a change that is overlooked is a face that is missed.

#include "detector/tracking/change_map.hpp"

#include "detector/faces/geometry.hpp"
#include "detector/search/search.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

using tracking::ChangeMap;

/// A part of the portrait without her face.
GreyImage backdropAt(int x) {
    return GreyImage(portrait().view().crop({x, 260, 320, 240}));
}

GreyImage withNoise(GreyImage picture, double deviation, Random& random) {
    const auto noisy = [&](int level) { return std::clamp(level + random.bell(deviation), 0.0, 255.0); };
    std::ranges::transform(picture.pixels(), picture.view().pixels, noisy);
    return picture;
}

tracking::TileMask changesBetween(ChangeMap::Kind kind, const GreyImage& searched, const GreyImage& later,
                                  tracking::Shift camera = {}) {
    ChangeMap map(kind);
    tracking::VideoFrame frame;
    frame.borrow(searched, 0);
    map.compare(frame);
    map.accept({{0, 0, searched.width(), searched.height()}});
    frame.borrow(later, 1);
    frame.sincePrevious.camera = camera;
    return map.compare(frame);
}

TEST(ChangeMap, NoiseIsNoChange) {
    Random random(1);
    for (const double deviation : {0.0, 2.0, 8.0}) {
        const GreyImage first = withNoise(backdropAt(0), deviation, random);
        const GreyImage second = withNoise(backdropAt(0), deviation, random);
        EXPECT_LT(changesBetween(ChangeMap::Kind::anyChange, first, second).share(), 0.01) << deviation;
    }
}

TEST(ChangeMap, APanChangesEverythingAndBringsLittleThatIsNew) {
    EXPECT_GT(changesBetween(ChangeMap::Kind::anyChange, backdropAt(0), backdropAt(21), {-21, 0}).share(), 0.6);
    EXPECT_LT(changesBetween(ChangeMap::Kind::newContent, backdropAt(0), backdropAt(21), {-21, 0}).share(), 0.2);
}

PROPERTY(ChangeMap, ASmallFaceThatAppearsIsAChange) {
    Random random(seed);
    const double noise = random.below(7);
    const double width = 20 + random.below(20);
    const Box face = Box::around(random.below(320), random.below(240), width, width);
    GreyImage later = backdropAt(0);
    drawHead(later, face.centreX(), face.centreY(), width);
    const GreyImage earlier = withNoise(backdropAt(0), noise, random);
    EXPECT_TRUE(changesBetween(ChangeMap::Kind::anyChange, earlier, withNoise(later, noise, random)).touches(face));
}

PROPERTY(TileMask, ItsCoverHoldsEveryTile) {
    Random random(seed);
    const Size frame{1 + random.below(300), 1 + random.below(300)};
    tracking::TileMask mask(frame, 16);
    std::vector<Box> pixels(random.below(12));
    for (Box& pixel : pixels) {
        pixel = toBox({random.below(frame.width), random.below(frame.height), 1, 1});
        mask.add(pixel);
    }
    const std::vector<Rect> cover = mask.cover(random.below(40));
    for (const Box& pixel : pixels)
        EXPECT_TRUE(std::ranges::any_of(cover, [&](const Rect& rect) { return holdsCentre(toBox(rect), pixel); }));
}

TEST(Regions, AFaceThatOneOnlyTouchesIsFoundAsInTheWholeFrame) {
    Search search(Model::builtIn(), {.detector = onCpu({.preset = Preset::thorough})});
    for (const int width : {22, 38, 45, 75, 150}) {
        GreyImage pixels({640, 360}, 90);
        drawHead(pixels, 300, 170, width);
        const Picture picture(pixels);
        const Face expected = search.detect(picture).at(0);
        const Rect corner{300 + width / 2 - 2, 170 + width / 2 - 2, 16, 16};
        const std::vector<Face> faces =
            search.find(*search.prepare(picture), {.method = search.method(), .angles = {0}, .regions = {{corner}}});
        ASSERT_THAT(faces, SizeIs(1)) << width;
        EXPECT_GT(iou(faces[0], expected), 0.85) << width;
    }
}

}  // namespace
}  // namespace rankface::test
