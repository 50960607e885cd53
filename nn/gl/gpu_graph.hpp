#pragma once

#include "gpu/program.hpp"
#include "nn/graph.hpp"

namespace rankface::nn::gl {

/// A graph in compute shaders, with the reference's numbers. Each layer has a shader that is compiled for its shape,
/// and runs over the whole picture. The device must outlive this, and its context must be current for every call.
class GpuGraph {
public:
    /// An invocation uses each weight that it fetches for `pixelsEach` pixels, which changes no result.
    /// Throws an `Error` if the driver refuses a shader, and `gpu::OutOfMemory`.
    GpuGraph(const gpu::Device& device, const Graph& graph, int pixelsEach = 4);

    /// Uploads a picture, runs all layers, and waits for the heads. Throws an `Error` if the graph cannot take the
    /// input, or a feature map is larger than the device allows, and `gpu::OutOfMemory`.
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
    int pixelsEach_;
    std::map<std::string, gpu::Program> programs_;  ///< By source. Layers of the same shape share one.
    std::vector<GpuLayer> layers_;
    std::vector<gpu::Buffer> buffers_;  ///< For each feature map.
};

}  // namespace rankface::nn::gl
