#include "app/gui/session/screen_picture.hpp"

#include "pipeline/batch/inputs.hpp"
#include "tests/support/support.hpp"

namespace rankface::test {
namespace {

PicturePtr whiteFrameIn(const std::string& pixelFormat) {
    return pipeline::firstPicture("lavfi:color=white:size=64x48,format=" + pixelFormat);
}

int lumaSampleAt(const Picture& picture, int x, int y) {
    const Plane& plane = picture.planes().front();
    const std::uint8_t* row = plane.samples + y * plane.rowBytes;
    return picture.format().bitDepth > 8 ? reinterpret_cast<const std::uint16_t*>(row)[x] : row[x];
}

class PlanesForScreen : public testing::TestWithParam<const char*> {};

TEST_P(PlanesForScreen, GoThereWithoutACopy) {
    const PicturePtr frame = whiteFrameIn(GetParam());
    EXPECT_EQ(gui::forScreen(frame), frame);
}

TEST_P(PlanesForScreen, AreMaskedInACopyInEveryFormThatCanBeAskedFor) {
    const PicturePtr frame = whiteFrameIn(GetParam());
    const int white = lumaSampleAt(*frame, 20, 20);
    const PicturePtr masked = gui::maskedForScreen(frame, *frame, {.areas = {{10, 10, 20, 20}}}, {MaskKind::solid});
    EXPECT_EQ(lumaSampleAt(*masked, 20, 20), gui::YuvEncoding(*frame).black);
    EXPECT_EQ(masked->grey().at(20, 20), 0);
    EXPECT_EQ(masked->colour().at(20, 20).r, 0);
    EXPECT_EQ(lumaSampleAt(*masked, 50, 40), white);
    EXPECT_EQ(lumaSampleAt(*frame, 20, 20), white);
}

INSTANTIATE_TEST_SUITE_P(Formats, PlanesForScreen,
                         testing::Values("yuv420p", "yuvj422p", "yuv444p10le", "nv12", "gray"));

TEST(ScreenPictures, OfAnUnusualFormatAreConvertedToRgba) {
    EXPECT_EQ(gui::forScreen(whiteFrameIn("rgb565le"))->format().layout, PixelFormat::Layout::rgba);
}

}  // namespace
}  // namespace rankface::test
