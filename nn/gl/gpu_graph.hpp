#pragma once

#include "nn/gl/network_resources.hpp"
#include "nn/gl/packed_network.hpp"
#include "nn/graph.hpp"

namespace rankface::nn::gl {

/// A graph in compute shaders, with the reference's numbers. Each layer is one dispatch for a whole batch of pictures
/// of any sizes. A batch takes four calls: `layOut`, `load`, `runLayers` and `read`.
///
/// The device's context must be current. The resources and the graph must outlive it. Its methods throw
/// `gpu::ShaderRefused` and `gpu::OutOfMemory`.
class GpuGraph {
public:
    /// The weights are always floats, whatever `shape` says.
    GpuGraph(NetworkResources& resources, const Graph& graph, LayerShape shape);

    /// Whether the device has room for the weights, and for the feature maps of an input of this size.
    [[nodiscard]] bool takes(Size input) const;

    /// The entry point is appended to graph_input.glsl, which has taken the storage blocks 1 and 3.
    const gpu::Program& loader(const EntryPoint& entryPoint);
    /// The entry point is appended to graph_output.glsl, which has taken the same two.
    const gpu::Program& reader(const EntryPoint& entryPoint);

    /// Starts a batch with as many of the first inputs as the memory allows, and returns their number. The device must
    /// take each.
    int layOut(std::span<const Size> inputs);
    void load(const gpu::Program& loader) { dispatch(loader, stages_.front()); }
    void runLayers();
    void read(const gpu::Program& reader) { dispatch(reader, stages_.back()); }

    /// Runs from memory to memory, and returns the heads. It is for validation, and waits. Throws an `Error` if the
    /// graph or the device cannot take the input.
    [[nodiscard]] std::vector<Tensor> run(const ByteTensor& input);

private:
    /// The struct of the same name in graph_maps.glsl.
    struct Picture {
        int firstGroup = 0;
        int sourcePlace = 0;
        int addendPlace = 0;
        int resultPlace = 0;
        Size sourceSize{};
        Size resultSize{};
    };

    /// The first stage loads the inputs, each further one runs a layer, and the last reads the heads.
    struct Stage {
        int planes = 1;
        int pixelsInAGroup = gpu::kGroupSize;
        int multiplyAddsInAPixel = 1;
        /// Of the present batch: its row in the table of pictures, and its work groups for each plane.
        int firstPicture = 0;
        int pictureCount = 0;
        int groups = 0;
    };

    struct GpuLayer {
        const gpu::Program* program = nullptr;
        gpu::Buffer weights{};
        gpu::Buffer constants{};
    };

    void addLayer(const Convolution& convolution);
    void addLayer(const Addition& addition);
    /// Where each feature map of an input starts, if the first does so at `start`. The end of the last follows.
    [[nodiscard]] std::vector<std::int64_t> placesOf(Size input, std::int64_t start) const;
    [[nodiscard]] bool hasRoomUpTo(std::int64_t place) const;
    void append(Stage& stage, Picture picture);
    void dispatch(const gpu::Program& program, const Stage& stage);

    NetworkResources& resources_;
    const Graph& graph_;
    std::vector<FeatureMap> maps_;
    LayerShape shape_;
    bool weightsFit_ = true;
    std::vector<GpuLayer> layers_;
    std::vector<Stage> stages_;
    std::vector<Picture> pictures_;
    gpu::Table table_;
};

}  // namespace rankface::nn::gl
