#pragma once

#include "base/thread_pool.hpp"
#include "nn/graph.hpp"
#include "nn/simd/packed_convolution.hpp"
#include "nn/simd/row_window.hpp"

namespace rankface::nn::simd {

/// The memory that a run of a graph needs. Keep it from run to run, so that it is allocated only once.
struct GraphWorkspace {
    std::vector<Tensor> heads;       ///< The results, in the order of the graph's layers.
    std::vector<RowWindow> windows;  ///< For each feature map. That of a head has no channels, and only counts rows.
    std::vector<std::vector<std::int32_t>> offsets;  ///< For each thread.
};

/// Runs a graph with vector instructions, and gives the reference's numbers. It does not change, so threads may share
/// it, each with a workspace of its own.
///
/// The picture goes through in bands of rows. After each band, every layer computes the rows for which it now has the
/// input, and the rows that no layer needs any more are dropped. So the feature maps stay in the cache, the memory does
/// not grow with the picture's height, and no value is computed twice, as it would be in overlapping tiles.
/// Threads share out the rows of each layer, and the band grows with their number.
class GraphExecutor {
public:
    /// The pixels of the input in a band, by default.
    static constexpr int kBandPixels = 32'768;

    explicit GraphExecutor(Graph graph, int bandPixels = kBandPixels);

    /// Fills `workspace.heads`. Throws an `Error` if the graph cannot take the input.
    void run(Shape input, const InputSource& source, GraphWorkspace& workspace, ThreadPool& pool) const;
    /// The same for an input that is in memory, on the calling thread alone.
    void run(const ByteTensor& input, GraphWorkspace& workspace) const;

private:
    void prepare(Shape input, GraphWorkspace& workspace) const;
    void advanceConvolution(std::size_t layer, GraphWorkspace& workspace, ThreadPool& pool) const;
    void advanceAddition(std::size_t layer, GraphWorkspace& workspace, ThreadPool& pool) const;
    void dropUsedRows(GraphWorkspace& workspace) const;

    Graph graph_;
    std::vector<FeatureMap> maps_;
    std::map<std::size_t, PackedConvolution> convolutions_;  ///< By layer.
    std::map<std::size_t, std::size_t> headNumbers_;         ///< By layer.
    int bandPixels_;
};

}  // namespace rankface::nn::simd
