#pragma once

#include <optional>

#include "base/arithmetic.hpp"
#include "nn/gl/network_resources.hpp"
#include "nn/gl/packed_network.hpp"

namespace rankface::nn::gl {

/// A network that slides over pictures of any sizes, with the reference's numbers. Each layer is one dispatch for a
/// whole batch of them, so nothing is computed twice. A batch takes four calls: `layOut`, `load`, `runLayers` and
/// `read`.
///
/// The device's context must be current. The resources and the network must outlive it. Its methods throw
/// `gpu::ShaderRefused` and `gpu::OutOfMemory`.
class GpuSlidingNetwork {
public:
    GpuSlidingNetwork(NetworkResources& resources, const Network& network, LayerShape shape);

    /// The side of the largest square picture that it takes, in cells of the result. It is 0 if the network is too
    /// large for the device.
    [[nodiscard]] int mostCells() const { return mostCells_; }
    /// The picture that gives so many cells.
    [[nodiscard]] Size pixelsFor(Size cells) const;

    /// The entry point is appended to sliding_input.glsl, which has taken the storage blocks 0 and 3.
    const gpu::Program& loader(const EntryPoint& entryPoint);
    /// The entry point is appended to sliding_output.glsl, which has taken the storage blocks 1 and 3.
    const gpu::Program& reader(const EntryPoint& entryPoint);

    /// Starts a batch with as many of the first pictures as the memory and the system's watchdog allow, and returns
    /// their number.
    int layOut(std::span<const Size> pictures);
    void load(const gpu::Program& loader);
    void runLayers() { runLayers(countOf(packed_.layers)); }
    void read(const gpu::Program& reader);

    /// Runs so many of the layers, from memory to memory. It is for validation, and waits. Returns nothing if the
    /// pictures are too much for one batch.
    [[nodiscard]] std::optional<Tensor> run(const Tensor& levels, int layerCount);

private:
    /// The struct of the same name in sliding_picture.glsl.
    struct Picture {
        int firstGroup;
        int inputPlace;
        int inputPitch;
        int outputPlace;
        int width;
        int height;
    };

    /// What a picture needs in the layer that needs most.
    struct Cost {
        std::int64_t bytes = 0;
        std::int64_t multiplyAdds = 0;
    };

    [[nodiscard]] Cost costOf(Size picture) const;
    [[nodiscard]] std::int64_t mostBytes() const;
    [[nodiscard]] bool isAffordable(Cost cost) const;
    /// Stage 0 loads the pictures, each further one runs a layer, and the last reads the results.
    void layOutStage(int stage, std::span<const Size> pictures);
    void dispatch(const gpu::Program& program, int stage);
    void runLayers(int layerCount);
    const gpu::Program& programOfLayer(int number);

    NetworkResources& resources_;
    PackedNetwork packed_;
    gpu::Buffer weights_;
    int mostCells_ = 0;
    std::vector<const gpu::Program*> layerPrograms_;

    int pictureCount_ = 0;
    std::vector<Picture> pictures_;  ///< For each stage, a row of `pictureCount_`.
    std::vector<int> groupCounts_;   ///< For each stage.
    gpu::Table table_;
};

}  // namespace rankface::nn::gl
