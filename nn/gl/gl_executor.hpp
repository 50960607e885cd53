#pragma once

// Networks in compute shaders, with the same numbers as the reference. Everything here needs its device's context to be
// current.

#include <array>

#include "gpu/program.hpp"
#include "nn/network.hpp"

namespace rankface::nn::gl {

/// On the GPU, the channels of a convolution's result are padded to a multiple of this.
inline constexpr int kChannelUnit = 16;

/// The shaders and the memory that all networks on a device share.
struct Workspace {
    explicit Workspace(const gpu::Device& device);

    gpu::Program normalise;
    gpu::Program convolvePixels;
    gpu::Program convolve;
    gpu::Buffer pixels;  ///< The caller puts the grey levels here, each in 32 bits.
    std::array<gpu::Buffer, 2> activations;
};

/// Runs one network on a batch whose size only the GPU knows, so that nothing waits for it to be read back.
class Executor {
public:
    /// The network must outlive it.
    explicit Executor(const Network& network);

    /// The size of the largest buffer that a batch of this shape needs.
    [[nodiscard]] std::int64_t bytesFor(Shape input) const;
    /// The shape of the result, with its channels padded.
    [[nodiscard]] Shape outputFor(Shape input) const { return shapes(input).back(); }

    /// Runs the first `steps` operators, or all. The first word of `count` says how many pictures there are, of which
    /// at most `capacity.count` are taken. Returns the buffer with the result, which after a convolution has 16-bit
    /// values.
    const gpu::Buffer& run(Workspace& workspace, Shape capacity, const gpu::Buffer& count,
                           std::size_t steps = SIZE_MAX) const;
    /// The same from memory to memory, for validation.
    Tensor run(Workspace& workspace, const Tensor& levels, std::size_t steps) const;

private:
    /// After each operator.
    [[nodiscard]] std::vector<Shape> shapes(Shape input) const;

    const Network& network_;
    gpu::Buffer weights_;
    std::vector<std::array<int, 2>> weightPlaces_;  ///< For each convolution; see convolve.comp.
};

}  // namespace rankface::nn::gl
