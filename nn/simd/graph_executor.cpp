#include "nn/simd/graph_executor.hpp"

#include "base/vectorised.hpp"
#include "nn/simd/convolution_kernel.hpp"

namespace rankface::nn::simd {
namespace {

/// Adds `Graph::kChannelMultiple` channels of a row. With that constant width and 16-bit sums, the compiler makes a
/// few vector instructions of each pixel.
RANKFACE_VECTORISED void addChannels(const Addition& addition, int firstChannel, int width, int upsampling,
                                     const std::uint8_t* __restrict source, const std::uint8_t* __restrict addend,
                                     std::uint8_t* __restrict result) {
    constexpr int kChannels = Graph::kChannelMultiple;
    std::array<std::uint16_t, kChannels> sourceGains{};
    std::array<std::uint16_t, kChannels> addendGains{};
    std::copy_n(&addition.sourceGains[firstChannel], kChannels, sourceGains.begin());
    std::copy_n(&addition.addendGains[firstChannel], kChannels, addendGains.begin());
    const std::size_t pixelSize = addition.sourceGains.size();
    std::size_t fine = firstChannel;
    std::size_t coarse = firstChannel;
    int repeats = 0;
    for (int x = 0; x < width; ++x, fine += pixelSize) {
#pragma GCC unroll 1
        for (int i = 0; i < kChannels; ++i) {
            const auto sum = static_cast<std::uint16_t>(source[fine + i] * sourceGains[i] +
                                                        addend[coarse + i] * addendGains[i] + Addition::kUnitGain / 2);
            const auto scaled = static_cast<std::uint16_t>(sum >> Addition::kGainBits);
            result[fine + i] = static_cast<std::uint8_t>(std::min<std::uint16_t>(scaled, kLargestByte));
        }
        if (++repeats == upsampling) {
            repeats = 0;
            coarse += pixelSize;
        }
    }
}

/// How many rows of a convolution's result have their whole square in the rows that its source has so far.
int computableRows(const Convolution& convolution, const RowWindow& source) {
    if (source.isComplete()) return divideRoundingUp(source.end(), convolution.stride);
    const int lastTop = source.end() + paddingOf(convolution) - convolution.kernel;
    return lastTop < 0 ? 0 : lastTop / convolution.stride + 1;
}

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

void GraphExecutor::run(const ByteTensor& input, GraphWorkspace& workspace) const {
    const Shape shape = input.shape();
    graph_.checkInput(shape);
    prepare(shape, workspace);
    const int bandRows = divideRoundingUp(bandPixels_, shape.width);
    RowWindow& inputRows = workspace.windows.front();
    for (int top = 0; top < shape.height; top += bandRows) {
        dropUsedRows(workspace);
        inputRows.extendTo(std::min(top + bandRows, shape.height));
        for (int y = top; y < inputRows.end(); ++y) std::copy_n(input.at(0, y), shape.valuesInARow(), inputRows.at(y));
        for (std::size_t layer = 0; layer < graph_.layers.size(); ++layer) {
            if (convolutions_.contains(layer)) {
                advanceConvolution(layer, workspace);
            } else {
                advanceAddition(layer, workspace);
            }
        }
    }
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

void GraphExecutor::advanceConvolution(std::size_t layer, GraphWorkspace& workspace) const {
    const PackedConvolution& convolution = convolutions_.at(layer);
    const RowWindow& source = workspace.windows[graph_.layers[layer].source];
    RowWindow& result = workspace.windows[layer + 1];
    const int top = result.end();
    const int end = computableRows(convolution.plain, source);
    if (end <= top) return;
    result.extendTo(end);

    const Shape band{1, end - top, result.shape().width, convolution.plain.outputs};
    const int padding = paddingOf(convolution.plain);
    const StridedPixels<const void> input{source.at(top * convolution.plain.stride - padding, -padding),
                                          source.pitch()};
    StridedPixels<void> output{result.at(top), result.pitch()};
    if (maps_[layer + 1].isHead) output = {workspace.heads[headNumbers_.at(layer)].at(0, top), band.valuesInARow()};
    convolve(convolution, input, output, band, workspace.offsets);
}

void GraphExecutor::advanceAddition(std::size_t layer, GraphWorkspace& workspace) const {
    const auto& addition = std::get<Addition>(graph_.layers[layer].operation);
    const int upsampling = upsamplingOf(graph_.layers[layer], maps_);
    const RowWindow& source = workspace.windows[graph_.layers[layer].source];
    const RowWindow& addend = workspace.windows[addition.addend];
    RowWindow& result = workspace.windows[layer + 1];
    const int top = result.end();
    const int end = std::min(source.end(), addend.end() * upsampling);
    if (end <= top) return;
    result.extendTo(end);

    const Shape shape = result.shape();
    for (int y = top; y < end; ++y) {
        for (int channel = 0; channel < shape.channels; channel += Graph::kChannelMultiple)
            addChannels(addition, channel, shape.width, upsampling, source.at(y), addend.at(y / upsampling),
                        result.at(y));
    }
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
