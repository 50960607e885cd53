#include <fmt/core.h>

#include <cmath>

#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

struct SliceComparison {
    Differences differences;
    std::int64_t wrong = 0;
    std::string first;  ///< Describes the first wrong value.
};

/// The first coordinate from `start` on that leaves the remainder `shift` when divided by `step`.
int firstWithShift(int start, int shift, int step) {
    return start + ((shift - start) % step + step) % step;
}

/// Compares one slice of the GPU's block sums with the true means. Unless `dumpAs` is empty, the slice and its
/// differences are saved as pictures whose names end in it.
void compareSlice(Rig& rig, GreyView pixels, const gl::Atlas& atlas, const gl::Kernel& kernel, int shiftX, int shiftY,
                  const std::string& dumpAs, SliceComparison& result) {
    const Image<std::uint16_t> slice = rig.sums.readSlice(kernel, shiftX, shiftY);
    const Size block = kernel.block;
    GreyImage means(dumpAs.empty() ? Size{} : kernel.sliceSize(atlas.size));
    GreyImage errors(means.size());
    for (const auto& [tile, area] : atlas.tiles) {
        const int left = firstWithShift(area.x, shiftX, block.width);
        const int top = firstWithShift(area.y, shiftY, block.height);
        for (int y = top; y + block.height <= area.y + area.height; y += block.height) {
            for (int x = left; x + block.width <= area.x + area.width; x += block.width) {
                const int value = slice.at(x / block.width, y / block.height);
                const int pictureX = tile.windows.x + x - area.x;
                const int pictureY = tile.windows.y + y - area.y;
                const double difference = rig.differenceFromMean(value, pixels, pictureX, pictureY, block);
                result.differences.add(difference);
                const bool isWrong = std::abs(difference) > rig.allowedDifference();
                if (isWrong) ++result.wrong;
                if (isWrong && result.first.empty()) {
                    result.first = fmt::format("block {}, shift ({}, {}): first difference at ({}, {}), of {:.4g}",
                                               sizeText(block), shiftX, shiftY, pictureX, pictureY, difference);
                }
                if (means.empty()) continue;
                means.at(x / block.width, y / block.height) =
                    static_cast<std::uint8_t>(rig.cascade.precision == 16 ? value / block.area() : value);
                errors.at(x / block.width, y / block.height) =
                    static_cast<std::uint8_t>(std::min(255.0, 128 * std::abs(difference)));
            }
        }
    }
    if (means.empty()) return;
    const std::string name = fmt::format("{}-shift-{}-{}{}", sizeText(block), shiftX, shiftY, dumpAs);
    rig.dump("slice-" + name, means);
    rig.dump("difference-" + name, errors);
}

void compareAll(Rig& rig, GreyView pixels, std::span<const gl::Kernel> kernels, bool dumping, SliceComparison& result) {
    for (std::size_t index = 0; index < rig.atlases.size(); ++index) {
        rig.convolve(pixels, rig.atlases[index]);
        const std::string dumpAs = dumping ? fmt::format("-atlas-{}", index) : "";
        for (const gl::Kernel& kernel : kernels) {
            for (int shift = 0; shift < kernel.block.area(); ++shift) {
                const auto [shiftY, shiftX] = std::div(shift, kernel.block.width);
                compareSlice(rig, pixels, rig.atlases[index], kernel, shiftX, shiftY, dumpAs, result);
            }
        }
    }
}

}  // namespace

void checkConvolution(Rig& rig, Section& section) {
    SliceComparison sums;
    compareAll(rig, rig.picture, rig.plan.kernels, !rig.dumpFolder.empty(), sums);
    sums.differences.appendTo(section);
    section.facts.push_back({"allowed difference", rig.allowedDifference()});
    if (sums.wrong > 0) section.fallShort(sums.first);

    // In a flat area of a photo, reading the wrong pixel gives the right value. So three more pictures are tried,
    // which hold each pixel's coordinates: the low byte of x, the low byte of y, and the high bits of both.
    SliceComparison coordinates;
    GreyImage ramp(rig.picture.size());
    for (int part = 0; part < 3; ++part) {
        for (int y = 0; y < ramp.height(); ++y) {
            for (int x = 0; x < ramp.width(); ++x) {
                const std::array parts{x, y, (x >> 8) + 16 * (y >> 8)};
                ramp.at(x, y) = static_cast<std::uint8_t>(parts[part]);
            }
        }
        compareAll(rig, ramp, std::span(rig.plan.kernels).first(1), /*dumping=*/false, coordinates);
    }
    section.facts.push_back({"coordinate errors", coordinates.wrong});
    if (coordinates.wrong > 0) section.fallShort("shader coordinates are not exact: " + coordinates.first);
}

}  // namespace rankface::validation
