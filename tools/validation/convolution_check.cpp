#include <fmt/core.h>

#include <cmath>

#include "tools/validation/rig.hpp"

namespace rankface::validation {
namespace {

struct SliceComparison {
    Differences differences;
    std::int64_t wrong = 0;
    std::string first;
};

/// `dumpAs` names the pictures of the slice and its differences; empty for none.
void compareSlice(Rig& rig, GreyView pixels, const gl::Atlas& atlas, const gl::Kernel& kernel, int shiftX, int shiftY,
                  const std::string& dumpAs, SliceComparison& result) {
    const Image<std::uint16_t> slice = rig.sums.readSlice(kernel, shiftX, shiftY);
    const Size block = kernel.block;
    GreyImage means(dumpAs.empty() ? Size{} : kernel.sliceSize(atlas.size));
    GreyImage errors(means.size());
    for (const auto& [tile, area] : atlas.tiles) {
        const auto firstFrom = [](int start, int shift, int step) {
            return start + ((shift - start) % step + step) % step;
        };
        for (int y = firstFrom(area.y, shiftY, block.height); y + block.height <= area.y + area.height;
             y += block.height) {
            for (int x = firstFrom(area.x, shiftX, block.width); x + block.width <= area.x + area.width;
                 x += block.width) {
                const int value = slice.at(x / block.width, y / block.height);
                const int pictureX = tile.windows.x + x - area.x;
                const int pictureY = tile.windows.y + y - area.y;
                const double difference = rig.differenceFromMean(value, pixels, pictureX, pictureY, block);
                result.differences.add(difference);
                if (std::abs(difference) > rig.allowedDifference() && result.wrong++ == 0) {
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
        for (const gl::Kernel& kernel : kernels) {
            for (int shift = 0; shift < kernel.block.area(); ++shift) {
                compareSlice(rig, pixels, rig.atlases[index], kernel, shift % kernel.block.width,
                             shift / kernel.block.width, dumping ? fmt::format("-atlas-{}", index) : "", result);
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

    // In a flat area a photo hides a wrong address. These pictures spell out the coordinates of every pixel.
    SliceComparison coordinates;
    GreyImage ramp(rig.picture.size());
    for (int part = 0; part < 3; ++part) {
        for (int y = 0; y < ramp.height(); ++y) {
            for (int x = 0; x < ramp.width(); ++x)
                ramp.at(x, y) = static_cast<std::uint8_t>(part == 0 ? x : part == 1 ? y : (x >> 8) + 16 * (y >> 8));
        }
        compareAll(rig, ramp, std::span(rig.plan.kernels).first(1), false, coordinates);
    }
    section.facts.push_back({"coordinate errors", coordinates.wrong});
    if (coordinates.wrong > 0) section.fallShort("shader coordinates are not exact: " + coordinates.first);
}

}  // namespace rankface::validation
