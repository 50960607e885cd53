#pragma once

#include <optional>

#include "detector/gl/convolution_plan.hpp"
#include "gpu/program.hpp"

namespace rankface::gl {

/// The windowed sums of an atlas, as the slices of 3D textures that a `ConvolutionPlan` describes.
class GpuSums {
public:
    GpuSums(const gpu::Device& device, const ConvolutionPlan& plan);

    void compute(const gpu::Texture& atlas, Size atlasSize);
    /// Volume n goes to unit n; see `ConvolutionPlan::imageVolumes`.
    void bind() const;

    /// One shift of one kernel, read from the texture that detection uses.
    Image<std::uint16_t> readSlice(const Kernel& kernel, int shiftX, int shiftY);

private:
    const gpu::Device& device_;
    const ConvolutionPlan& plan_;
    int texelsEach_;
    std::vector<gpu::Program> programs_;  ///< One for each volume.
    std::vector<gpu::Texture> volumes_;
    Size atlasSize_;
    std::optional<gpu::Program> reader_;
    gpu::Buffer readBack_;
};

}  // namespace rankface::gl
