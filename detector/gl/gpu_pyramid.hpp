#pragma once

#include <array>
#include <optional>

#include "detector/frame.hpp"
#include "detector/gl/atlas.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"

namespace rankface::gl {

/// A shader that comes after octave_store.glsl. `access` defines READS_STORE, WRITES_STORE or both.
gpu::Program storeProgram(const gpu::Device& device, const char* name, std::string_view access, std::string_view body);
/// Whole pixels and then 16-bit fractions, as shaders take the origin of a sampling.
std::array<int, 4> splitOrigin(const Sampling& sampling);

/// Takes a frame to the GPU, and there makes its octaves, its turned copies and the atlases of its levels.
class GpuPyramid {
public:
    explicit GpuPyramid(const gpu::Device& device);

    /// Makes the octaves that the plan samples. Uploads the frame unless it is here already.
    void prepare(Frame& frame, const ScanPlan& plan);
    /// The same for all the frame's octaves, which a shader with READS_STORE can then sample.
    void bindOctaves(Frame& frame);
    /// Starts on the upload of the picture that has been announced to follow this frame, if there is one.
    void uploadUpcoming(Frame& frame);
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
        std::uint64_t serial = 0;  ///< Of the frame that it holds.

        void layOut(Size picture);
        /// `source` may be an offset into a bound pixel unpack buffer.
        void writeFirstOctave(std::uintptr_t source) const;
    };

    void load(Frame& frame);
    void upload(GreyView picture, Store& store);
    void applyTone(const ToneCurve& tone);
    void halveUpTo(Store& store, int octave) const;
    void turn(const Level& level);

    const gpu::Device& device_;
    gpu::Program halve_;
    gpu::Program draw_;
    std::optional<gpu::Program> turn_;
    std::optional<gpu::Program> tone_;
    gpu::Table toneLines_;
    Store frame_;
    Store upcoming_;
    Store turned_;
    GreyImage staging_;
    gpu::Table patches_;
    gpu::Texture atlas_{GL_TEXTURE_2D, GL_RGBA8UI};
};

}  // namespace rankface::gl
