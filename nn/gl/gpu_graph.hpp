#pragma once

#include "gpu/program.hpp"
#include "nn/graph.hpp"

namespace rankface::nn::gl {

/// How a graph's work is divided. Neither figure changes a result.
struct GraphShapes {
    int pixelsEach = 4;  ///< The pixels for which an invocation uses each weight that it fetches.
    std::int64_t multiplyAddsInADispatch = gpu::kMostMultiplyAddsInADispatch;
};

/// A graph in compute shaders, with the reference's numbers. Each layer has a shader that is compiled for its shape,
/// and runs over the whole picture. The device must outlive this, and its context must be current for every call.
class GpuGraph {
public:
    /// Throws an `Error` if the driver refuses a shader, and `gpu::OutOfMemory`.
    GpuGraph(const gpu::Device& device, const Graph& graph, GraphShapes shapes = {});

    /// Uploads a picture, runs all layers, and waits for the heads. Throws an `Error` if the graph cannot take the
    /// input, and `gpu::OutOfMemory` if a feature map is too large for the device.
    [[nodiscard]] std::vector<Tensor> run(const ByteTensor& input);

private:
    struct GpuLayer {
        const gpu::Program* program = nullptr;
        int pixelsInAGroup = gpu::kGroupSize;
        int multiplyAddsInAPixel = 1;
        gpu::Buffer weights{};
        gpu::Buffer constants{};
    };

    [[nodiscard]] GpuLayer compile(const Convolution& convolution);
    [[nodiscard]] GpuLayer compile(const Addition& addition, int upsampling);
    [[nodiscard]] const gpu::Program& programFor(const std::string& name, const std::string& source);
    void requireRoomFor(std::size_t bytes) const;
    void reserveMaps(Shape input);
    void dispatch(std::size_t layer, Shape input) const;

    const gpu::Device& device_;
    Graph graph_;
    std::vector<FeatureMap> maps_;
    GraphShapes shapes_;
    std::map<std::string, gpu::Program> programs_;  ///< By source. Layers of the same shape share one.
    std::vector<GpuLayer> layers_;
    std::vector<gpu::Buffer> buffers_;  ///< For each feature map.
};

}  // namespace rankface::nn::gl
