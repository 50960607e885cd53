#pragma once

#include <vector>

#include "detector/cascade/cascade.hpp"
#include "gpu/device.hpp"
#include "gpu/texture.hpp"

namespace rankface::gl {

/// One block size, and where its w·h shifts are: shift (x, y) is slice `firstSlice` + y·w + x of a 3D texture.
struct Kernel {
    Size block;
    int volume = 0;
    int firstSlice = 0;

    [[nodiscard]] int sliceOf(int shiftX, int shiftY) const { return firstSlice + shiftY * block.width + shiftX; }
    /// The sums in each of its slices, for an atlas of this size.
    [[nodiscard]] Size sliceSize(Size atlas) const;
};

/// Where the limits allow it, the passes read this many volumes as images, which llvmpipe does at twice the speed of
/// `texelFetch`. OpenGL ES promises four image units, and the stage table has the next.
inline constexpr int kImageVolumes = 3;

/// How the windowed sums of an atlas are laid out. Kernels share a 3D texture as far as its depth allows, so that
/// a loop over stages can reach any of them by a slice number; real classifiers need only one.
struct ConvolutionPlan {
    ConvolutionPlan(const Cascade& cascade, const gpu::Limits& limits);

    int precision;
    std::vector<Kernel> kernels;
    int volumeCount = 0;
    /// So many volumes are read as images, and the rest through samplers. With none, the stage table is sampled too.
    int imageVolumes;
    /// The largest atlas that the limits allow, for its sums and for lists of all its windows.
    Size largestAtlas;

    [[nodiscard]] const Kernel& kernelFor(Size block) const;
    [[nodiscard]] gpu::TextureShape volumeShape(int volume, Size atlas) const;
    [[nodiscard]] std::int64_t textureBytes(Size atlas) const;
};

}  // namespace rankface::gl
