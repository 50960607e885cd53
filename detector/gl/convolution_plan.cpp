#include "detector/gl/convolution_plan.hpp"

#include "base/arithmetic.hpp"
#include "gpu/program.hpp"

namespace rankface::gl {
namespace {

constexpr int kMostSlices = 256;  // What every driver allows, and what a byte of the stage table can name.
constexpr Size kLargestAtlas{2048, 2040};
constexpr std::int64_t kTextureBudget = std::int64_t{384} << 20;
constexpr int kListEntryBytes = 8;
constexpr int kListCounterBytes = 2048;
constexpr int kPassBlocks = 3;  // The storage blocks of pass.comp.

}  // namespace

Size Kernel::sliceSize(Size atlas) const {
    return {divideRoundingUp(atlas.width, block.width), divideRoundingUp(atlas.height, block.height)};
}

ConvolutionPlan::ConvolutionPlan(const Cascade& cascade, const gpu::Limits& limits)
    : precision(cascade.precision),
      imageVolumes(limits.outputResources > kPassBlocks + kImageVolumes ? kImageVolumes : 0) {
    int used = kMostSlices;
    for (const Size block : cascade.blockSizes()) {
        if (used + block.area() > kMostSlices) {
            ++volumeCount;
            used = 0;
        }
        kernels.push_back({block, volumeCount - 1, used});
        used += static_cast<int>(block.area());
    }

    largestAtlas = {std::min(kLargestAtlas.width, 4 * (limits.volumeSide - 1)),
                    std::min(kLargestAtlas.height, limits.volumeSide)};
    const std::int64_t mostWindows = std::min((limits.storageBytes - kListCounterBytes) / kListEntryBytes,
                                              std::int64_t{limits.groupsPerDimension} * gpu::kGroupSize);
    while (largestAtlas.area() > mostWindows || textureBytes(largestAtlas) > kTextureBudget) {
        if (largestAtlas.width > largestAtlas.height) {
            largestAtlas.width = largestAtlas.width / 8 * 4;
        } else {
            largestAtlas.height /= 2;
        }
    }
}

const Kernel& ConvolutionPlan::kernelFor(Size block) const {
    return *std::find_if(kernels.begin(), kernels.end(), [&](const Kernel& kernel) { return kernel.block == block; });
}

gpu::TextureShape ConvolutionPlan::volumeShape(int volume, Size atlas) const {
    gpu::TextureShape shape{0, 0, 0};
    for (const Kernel& kernel : kernels) {
        if (kernel.volume != volume) continue;
        const Size slice = kernel.sliceSize(atlas);
        // One texel more, since a row is always fetched as two.
        shape = {std::max(shape.width, divideRoundingUp(slice.width, 4) + 1), std::max(shape.height, slice.height),
                 shape.depth + static_cast<int>(kernel.block.area())};
    }
    return shape;
}

std::int64_t ConvolutionPlan::textureBytes(Size atlas) const {
    std::int64_t bytes = 0;
    for (int volume = 0; volume < volumeCount; ++volume)
        bytes += volumeShape(volume, atlas).texels() * 4 * precision / 8;
    return bytes;
}

}  // namespace rankface::gl
