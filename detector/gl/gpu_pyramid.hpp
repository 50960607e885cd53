#pragma once

#include <array>
#include <optional>

#include "base/arithmetic.hpp"
#include "detector/gl/atlas.hpp"
#include "detector/search/frame.hpp"
#include "gpu/program.hpp"
#include "gpu/texture.hpp"

namespace rankface::gl {

/// Puts octave_store.glsl before a shader. `access` defines those of WRITES_STORE, READS_STORE and SAMPLES_STORE that
/// the shader needs.
std::string withOctaveStore(std::string_view access, std::string_view body);
/// Whole pixels and then 16-bit fractions, as shaders take the origin of a sampling.
std::array<int, 4> splitOrigin(const Sampling& sampling);

/// Takes a frame to the GPU, and there makes its octaves, its rotated copies and the atlases of its levels.
class GpuPyramid {
public:
    explicit GpuPyramid(const gpu::Device& device);

    /// Uploads the frame and makes its octaves, unless it is here already.
    void load(Frame& frame);
    /// The same, and makes the rotated copy that the plan may need.
    void prepare(Frame& frame, const ScanPlan& plan);
    /// Does the same for the chroma of the frame that was loaded last, and tells a shader where that is.
    void loadChroma(Frame& frame, const gpu::Program& sampler);
    /// Binds the octaves of the frame that was loaded last, for a shader with SAMPLES_STORE.
    void bindOctaves(const gpu::Program& program) const;

    /// Returns the atlas, four pixels to an RGBA8UI texel.
    const gpu::Texture& draw(const Atlas& atlas, const ScanPlan& plan, int stride);

private:
    /// The first word, the words in a row, the width and the height: `Octave` in octave_store.glsl.
    using Octave = std::array<int, 4>;

    /// The octaves of one plane, the largest first.
    using Plane = std::vector<Octave>;

    struct Store {
        gpu::Texture words{GL_TEXTURE_2D_ARRAY, GL_R32UI};
        std::vector<Plane> planes;  ///< Luma, and then perhaps Cb and Cr.
        std::uint64_t serial = 0;   ///< `Frame::serial` of the frame that it holds.
        bool holdsChroma = false;

        void layOut(std::initializer_list<Size> planeSizes);
        [[nodiscard]] const Plane& luma() const { return planes.front(); }
        /// `stage` binds a pixel unpack buffer that holds some bytes of the picture, and returns where it holds them.
        void writeFirstOctave(const Plane& plane,
                              const std::function<std::size_t(std::size_t first, std::size_t count)>& stage) const;
    };

    void upload(GreyView pixels, const Plane& plane);
    /// For some planes of the same size. `tone` may be null.
    void makeOctaves(const Store& store, std::span<const Plane> planes, const ToneCurve* tone);
    /// Writes the first octaves of the frame's chroma. Returns false if it has none.
    bool writeChroma(Frame& frame, const Plane& blue, const Plane& red);
    void rotate(const Level& level);

    const gpu::Device& device_;
    gpu::Program halve_;
    gpu::Program draw_;
    std::optional<gpu::Program> rotate_;
    std::optional<gpu::Program> chromaOfColours_;
    gpu::Table toneLines_;
    Store frame_;
    Store rotated_;
    GreyImage staging_;
    gpu::Table patches_;
    gpu::Texture atlas_{GL_TEXTURE_2D, GL_RGBA8UI};
};

}  // namespace rankface::gl
