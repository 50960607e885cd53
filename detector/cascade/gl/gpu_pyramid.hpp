#pragma once

#include <array>
#include <optional>

#include "detector/cascade/gl/atlas.hpp"
#include "detector/frame.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"

namespace rankface::gl {

/// Takes a frame to the GPU, and there makes its octaves, its turned copies and the atlases of its levels.
class GpuPyramid {
public:
    explicit GpuPyramid(const gpu::Device& device);

    /// Makes the octaves that the plan samples. Uploads the frame unless it is here already.
    void prepare(Frame& frame, const ScanPlan& plan);
    /// Returns the atlas, four pixels to an RGBA8UI texel.
    const gpu::Texture& draw(const Atlas& atlas, const ScanPlan& plan, int stride);
    void releaseAtlas() { atlas_.release(); }

private:
    /// The first word, the words in a row, the width and the height: `Octave` in octave_store.glsl.
    using Octave = std::array<int, 4>;

    struct Store {
        gpu::Texture words{GL_TEXTURE_2D_ARRAY, GL_R32UI};
        std::vector<Octave> octaves;
        int ready = 0;

        void layOut(Size picture);
        /// `source` may be an offset into a bound pixel unpack buffer.
        void writeFirstOctave(std::uintptr_t source) const;
    };

    void upload(Frame& frame);
    void halveUpTo(Store& store, int octave) const;
    void turn(const Level& level);

    const gpu::Device& device_;
    gpu::Program halve_;
    gpu::Program draw_;
    std::optional<gpu::Program> turn_;
    std::uint64_t frameSerial_ = 0;
    Store frame_;
    Store turned_;
    GreyImage staging_;
    gpu::Buffer patches_;
    gpu::Texture atlas_{GL_TEXTURE_2D, GL_RGBA8UI};
};

}  // namespace rankface::gl
