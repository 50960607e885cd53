#include "nn/simd/graph_executor.hpp"

#include "nn/simd/addition_kernel.hpp"
#include "nn/simd/convolution_kernel.hpp"

namespace rankface::nn::simd {
namespace {

/// How many rows of a convolution's result have their whole square in the rows that its source has so far, and are
/// worth computing now.
int computableRows(const PackedConvolution& packed, const RowWindow& source) {
    const Convolution& convolution = packed.plain;
    if (source.isComplete()) return divideRoundingUp(source.end(), convolution.stride);
    const int lastTop = source.end() + paddingOf(convolution) - convolution.kernel;
    const int rows = lastTop < 0 ? 0 : lastTop / convolution.stride + 1;
    return rows - rows % packed.rowsAtOnce();
}

struct RowsToCompute {
    int top = 0;
    int end = 0;
    std::int64_t costOfEach = 0;  ///< In multiply-adds, or in as much other work.
    int atOnce = 1;               ///< A thread gets a multiple of this, unless it gets the last rows.
};

/// Calls `work(top, end, worker)` for parts of some rows, in as many threads as they keep busy.
template <typename Work>
void shareOutRows(ThreadPool& pool, RowsToCompute rows, const Work& work) {
    constexpr std::int64_t kCostWorthAThread = 4'000'000;
    const int count = rows.end - rows.top;
    const int strips = divideRoundingUp(count, rows.atOnce);
    const auto parts = static_cast<int>(
        std::clamp<std::int64_t>(count * rows.costOfEach / kCostWorthAThread, 1, std::min(strips, pool.size())));
    const auto startOf = [&](int part) { return rows.top + std::min(strips * part / parts * rows.atOnce, count); };
    pool.forEach(parts, [&](int part, int worker) { work(startOf(part), startOf(part + 1), worker); });
}

/// What it costs to sample or to add one value, in multiply-adds of a convolution.
constexpr std::int64_t kCostOfAValue = 64;

}  // namespace

GraphExecutor::GraphExecutor(Graph graph, int bandPixels)
    : graph_(std::move(graph)), maps_(graph_.maps()), bandPixels_(bandPixels) {
    for (std::size_t layer = 0; layer < graph_.layers.size(); ++layer) {
        const auto* convolution = std::get_if<Convolution>(&graph_.layers[layer].operation);
        if (convolution == nullptr) continue;
        const bool isHead = maps_[layer + 1].isHead;
        convolutions_.try_emplace(layer, *convolution, ValueType::byte, isHead ? ValueType::int16 : ValueType::byte);
        if (isHead) headNumbers_.emplace(layer, headNumbers_.size());
    }
}

void GraphExecutor::run(Shape input, const InputSource& source, GraphWorkspace& workspace, ThreadPool& pool) const {
    graph_.checkInput(input);
    prepare(input, workspace);
    workspace.offsets.resize(static_cast<std::size_t>(pool.size()));
    const int bandRows = divideRoundingUp(bandPixels_, input.width) * pool.size();
    RowWindow& inputRows = workspace.windows.front();
    const auto makeInput = [&](int top, int end, int /*worker*/) {
        source(top, {inputRows.at(top), input.valuesInARow(), end - top, inputRows.pitch()});
    };
    for (int top = 0; top < input.height; top += bandRows) {
        dropUsedRows(workspace);
        inputRows.extendTo(std::min(top + bandRows, input.height));
        shareOutRows(pool, {top, inputRows.end(), input.valuesInARow() * kCostOfAValue}, makeInput);
        for (std::size_t layer = 0; layer < graph_.layers.size(); ++layer) {
            if (convolutions_.contains(layer)) {
                advanceConvolution(layer, workspace, pool);
            } else {
                advanceAddition(layer, workspace, pool);
            }
        }
    }
}

void GraphExecutor::run(const ByteTensor& input, GraphWorkspace& workspace) const {
    const auto copyRows = [&](int top, ImageView<std::uint8_t> rows) {
        for (int y = 0; y < rows.height; ++y) std::copy_n(input.at(0, top + y), rows.width, rows.row(y));
    };
    ThreadPool thisThread(1);
    run(input.shape(), copyRows, workspace, thisThread);
}

void GraphExecutor::prepare(Shape input, GraphWorkspace& workspace) const {
    workspace.windows.resize(maps_.size());
    workspace.heads.resize(headNumbers_.size());
    for (std::size_t map = 0; map < maps_.size(); ++map) {
        Shape shape = maps_[map].shapeFor(input);
        if (maps_[map].isHead) {
            workspace.heads[headNumbers_.at(map - 1)].reshape(shape);
            shape.channels = 0;
        }
        workspace.windows[map].reset(shape);
    }
}

void GraphExecutor::advanceConvolution(std::size_t layer, GraphWorkspace& workspace, ThreadPool& pool) const {
    const PackedConvolution& convolution = convolutions_.at(layer);
    const RowWindow& source = workspace.windows[graph_.layers[layer].source];
    RowWindow& result = workspace.windows[layer + 1];
    const int top = result.end();
    const int end = computableRows(convolution, source);
    if (end <= top) return;
    result.extendTo(end);

    const bool isHead = maps_[layer + 1].isHead;
    const int padding = paddingOf(convolution.plain);
    const Shape row{1, 1, result.shape().width, convolution.plain.outputs};
    // A head may spill into its next row, so threads cannot share it.
    const std::int64_t costOfARow = isHead ? 0 : std::int64_t{row.valuesInARow()} * convolution.plain.taps();
    shareOutRows(pool, {top, end, costOfARow, convolution.rowsAtOnce()}, [&](int first, int last, int worker) {
        const StridedPixels<const void> input{source.at(first * convolution.plain.stride - padding, -padding),
                                              source.pitch()};
        StridedPixels<void> output{result.at(first), result.pitch()};
        if (isHead) output = {workspace.heads[headNumbers_.at(layer)].at(0, first), row.valuesInARow()};
        convolve(convolution, input, output, {1, last - first, row.width, row.channels}, workspace.offsets[worker]);
    });
}

void GraphExecutor::advanceAddition(std::size_t layer, GraphWorkspace& workspace, ThreadPool& pool) const {
    const auto& addition = std::get<Addition>(graph_.layers[layer].operation);
    const int upsampling = upsamplingOf(graph_.layers[layer], maps_);
    const RowWindow& source = workspace.windows[graph_.layers[layer].source];
    const RowWindow& addend = workspace.windows[addition.addend];
    RowWindow& result = workspace.windows[layer + 1];
    const int top = result.end();
    const int end = std::min(source.end(), addend.end() * upsampling);
    if (end <= top) return;
    result.extendTo(end);

    const int values = result.shape().valuesInARow();
    shareOutRows(pool, {top, end, values * kCostOfAValue}, [&](int first, int last, int /*worker*/) {
        for (int y = first; y < last; ++y)
            addRow(addition, source.at(y), addend.at(y / upsampling), upsampling, std::span(result.at(y), values));
    });
}

void GraphExecutor::dropUsedRows(GraphWorkspace& workspace) const {
    for (int map = 0; map < countOf(maps_); ++map) {
        int firstNeeded = workspace.windows[map].end();
        for (std::size_t index = map; index < graph_.layers.size(); ++index) {
            const Layer& layer = graph_.layers[index];
            const int nextRow = workspace.windows[index + 1].end();
            if (const auto* addition = std::get_if<Addition>(&layer.operation)) {
                if (layer.source == map) firstNeeded = std::min(firstNeeded, nextRow);
                if (addition->addend == map) firstNeeded = std::min(firstNeeded, nextRow / upsamplingOf(layer, maps_));
            } else if (layer.source == map) {
                const auto& convolution = std::get<Convolution>(layer.operation);
                firstNeeded = std::min(firstNeeded, nextRow * convolution.stride - paddingOf(convolution));
            }
        }
        workspace.windows[map].dropAbove(firstNeeded);
    }
}

}  // namespace rankface::nn::simd
