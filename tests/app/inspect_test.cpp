#include "app/gui/session/comparison.hpp"
#include "app/gui/session/filter_rows.hpp"
#include "app/gui/session/raw_file.hpp"
#include "app/gui/session/slice_sheet.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

TEST(FilterRows, ARowThatIsSwitchedOffLeavesTheListAndKeepsItsValues) {
    gui::FilterRows filters;
    filters.follow("blur(sigma=3) >> edges");
    filters.rows[0].isOn = false;
    EXPECT_EQ(filters.updatedList(), "edges");
    filters.follow("edges");
    filters.rows[0].isOn = true;
    EXPECT_EQ(filters.updatedList(), "blur(sigma=3) >> edges");
}

TEST(FilterRows, AChoiceIsWrittenByItsName) {
    gui::FilterRow row{.stage = {"convolve"}};
    const ParameterInfo kernel = row.controls().front();
    row.set(kernel, 1);
    EXPECT_EQ(row.stage.text(), "convolve(kernel=emboss)");
    EXPECT_EQ(row.value(kernel), 1);
}

TEST(RawFile, ItsLengthSuggestsItsLayout) {
    const SensorFormat packed{.size = {1920, 1080}, .packing = Packing::raw10, .bitDepth = 10};
    EXPECT_EQ(gui::likelySensorFormat(2'592'000), packed);
    EXPECT_EQ(gui::likelySensorFormat(262'144).size, (Size{512, 512}));
    EXPECT_EQ(gui::likelySensorFormat(0).size, (Size{640, 480}));
}

TEST(SliceSheet, HasEverySliceWithItsSumsTintedByChannel) {
    std::vector<std::array<int, 3>> asked;
    const auto read = [&](Size block, int shiftX, int shiftY) {
        asked.push_back({block.width, shiftX, shiftY});
        return GreyImage({16 / block.width, 8 / block.height}, 200);
    };
    const gui::SliceSheet sheet = gui::sheetOf({{1, 1}, {2, 1}}, {16, 8}, read);
    EXPECT_THAT(asked, ElementsAre(ElementsAre(1, 0, 0), ElementsAre(2, 0, 0), ElementsAre(2, 1, 0)));
    ASSERT_THAT(sheet.labels, SizeIs(2));
    EXPECT_EQ(sheet.labels[1].text, "2×1");
    const Rgba* texel = &sheet.pixels.at(0, static_cast<int>(sheet.labels[0].at.y));
    EXPECT_THAT(std::vector(texel, texel + 4),
                ElementsAre(Rgba{200, 110, 110}, Rgba{110, 200, 110}, Rgba{110, 110, 200}, Rgba{200, 200, 200}));
}

TEST(Comparison, SaysWhichFacesOnlyOneSearchHasFound) {
    Search usual(Model::builtIn(), {.detector = onCpu({})});
    Search quick(Model::builtIn(), {.detector = onCpu({.preset = Preset::fast})});
    Search strict(Model::builtIn(), {.detector = onCpu({.threshold = 100})});
    const Picture picture(portrait());
    gui::Comparison comparison;
    comparison.add(picture, usual, quick);
    EXPECT_THAT(comparison.pinned.shared, SizeIs(1));
    EXPECT_THAT(comparison.current.own, IsEmpty());
    comparison.add(picture, usual, strict);
    EXPECT_THAT(comparison.pinned.own, SizeIs(1));
    EXPECT_EQ(comparison.pinned.facesInAll, 2);
    EXPECT_EQ(comparison.current.facesInAll, 1);
}

}  // namespace
}  // namespace rankface::test
