#include "app/gui/session/slice_sheet.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "detector/reference/reference.hpp"

namespace rankface::gui {
namespace {

constexpr Rgba kSheetGround{18, 20, 25};
constexpr int kGapBetweenSlices = 1;
constexpr int kGapBetweenCells = 5;
constexpr int kLabelRows = 14;
/// The window writes its caption there.
constexpr int kEmptyRowsAbove = 28;
/// The sheet is about so many times as wide as it is high.
constexpr double kSheetShape = 2;

Rgba tinted(std::uint8_t mean, int x) {
    const auto dim = static_cast<std::uint8_t>(mean * 0.55);
    const std::array<Rgba, 4> channels{{{mean, dim, dim}, {dim, mean, dim}, {dim, dim, mean}, {mean, mean, mean}}};
    return channels.at(x % 4);
}

void drawSlice(GreyView means, ImageView<Rgba> target) {
    for (int y = 0; y < std::min(means.height, target.height); ++y) {
        for (int x = 0; x < std::min(means.width, target.width); ++x) target.at(x, y) = tinted(means.at(x, y), x);
    }
}

}  // namespace

SliceSheet sheetOf(const std::vector<Size>& blocks, Size level, const SliceReader& read) {
    if (blocks.empty()) return {.pixels = RgbaImage(Size{1, 1}), .labels = {}};
    const int mostAcross = std::ranges::max(blocks, {}, &Size::width).width;
    const int mostDown = std::ranges::max(blocks, {}, &Size::height).height;
    const Size cell{level.width + mostAcross * kGapBetweenSlices + kGapBetweenCells,
                    level.height + mostDown * kGapBetweenSlices + kLabelRows};
    const int count = countOf(blocks);
    const auto fitting = static_cast<int>(std::ceil(std::sqrt(kSheetShape * count * cell.height / cell.width)));
    const int columns = std::clamp(fitting, 1, count);

    SliceSheet sheet;
    const int rows = divideRoundingUp(count, columns);
    sheet.pixels = RgbaImage({columns * cell.width, kEmptyRowsAbove + rows * cell.height}, kSheetGround);
    for (int index = 0; index < count; ++index) {
        const Size block = blocks[index];
        const int left = index % columns * cell.width;
        const int top = kEmptyRowsAbove + index / columns * cell.height + kLabelRows;
        const Size slice{level.width / block.width, level.height / block.height};
        sheet.labels.push_back({{1.0 * left, 1.0 * top}, fmt::format("{}×{}", block.width, block.height)});
        for (int shift = 0; shift < block.area(); ++shift) {
            const auto [shiftY, shiftX] = std::div(shift, block.width);
            const Rect place{left + shiftX * (slice.width + kGapBetweenSlices),
                             top + shiftY * (slice.height + kGapBetweenSlices), slice.width, slice.height};
            drawSlice(read(block, shiftX, shiftY), sheet.pixels.view().crop(place));
        }
    }
    return sheet;
}

GreyImage blockMeans(GreyView level, Size block, int shiftX, int shiftY) {
    GreyImage means(
        {std::max(0, level.width - shiftX) / block.width, std::max(0, level.height - shiftY) / block.height});
    for (int y = 0; y < means.height(); ++y) {
        for (int x = 0; x < means.width(); ++x) {
            const auto mean =
                reference::blockValue(level, shiftX + x * block.width, shiftY + y * block.height, block, 8);
            means.at(x, y) = static_cast<std::uint8_t>(mean);
        }
    }
    return means;
}

}  // namespace rankface::gui
