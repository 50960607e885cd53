#include <numeric>

#include "filters/stage_definition.hpp"

namespace rankface {
namespace {

using Words = std::span<const std::uint32_t>;

int tileCount(const StageCall& call) {
    return divideRoundingUp(call.count(), call.integer("block_size"));
}

/// Calls `onRun(tile, value, length)` for each run, in order.
template <typename OnRun>
void forEachRun(const StageCall& call, OnRun onRun) {
    const Words values = call.inputs[0].values<std::uint32_t>();
    const int blockSize = call.integer("block_size");
    for (int tile = 0; tile < tileCount(call); ++tile) {
        const int end = std::min(call.count(), (tile + 1) * blockSize);
        for (int start = tile * blockSize, next = start; start < end; start = next) {
            while (next < end && values[next] == values[start]) ++next;
            onRun(tile, values[start], static_cast<std::uint32_t>(next - start));
        }
    }
}

void runOverTiles(const StageCall& call, StageGpu& gpu) {
    ShaderRun run = call.shaderRun();
    run.extent = {tileCount(call)};
    run.uniforms = {{"block_size", call.numbers("block_size")}, {"count", {1.0 * call.count()}}};
    gpu.run(run);
}

void countWords(const StageCall& call) {
    std::uint32_t* sizes = call.out<std::uint32_t>().pixels;
    std::fill_n(sizes, tileCount(call), 0);
    forEachRun(call, [&](int tile, std::uint32_t /*value*/, std::uint32_t /*length*/) { sizes[tile] += 2; });
}

void sumSizes(const StageCall& call) {
    const std::uint32_t* sizes = call.in<std::uint32_t>().pixels;
    std::uint32_t* offsets = call.out<std::uint32_t>().pixels;
    offsets[0] = 0;
    std::partial_sum(sizes, sizes + call.count(), offsets + 1);
}

/// A parallel prefix sum, in which each pass adds up 16 elements that lie `reach` apart. The first pass also shifts
/// everything by one element, which makes the sum exclusive.
void sumSizesOnGpu(const StageCall& call, StageGpu& gpu) {
    ShaderRun run = call.shaderRun();
    run.extent = {call.count() + 1};
    const std::array between{call.scratch(0, Element::uint, run.extent), call.scratch(1, Element::uint, run.extent)};
    for (std::int64_t pass = 0, reach = 1; pass == 0 || reach < call.count(); ++pass, reach *= 16) {
        run.output.array = reach * 16 >= call.count() ? call.output : between[pass % 2];
        run.uniforms = {{"reach", {static_cast<double>(reach)}}};
        gpu.run(run);
        run.inputs.front().array = run.output.array;
    }
}

/// Returns the offsets of `tiles` tiles. Throws unless they start at 0, are even, rise, and stay within `most`.
Words checkedOffsets(const StageCall& call, int tiles, std::int64_t most) {
    call.requireElements(1, tiles + 1);
    const Words offsets = call.inputs[1].values<std::uint32_t>().first(static_cast<std::size_t>(tiles) + 1);
    for (int tile = 0; tile < tiles; ++tile) {
        const std::uint32_t end = offsets[tile + 1];
        if (offsets[0] != 0 || end <= offsets[tile] || end % 2 != 0 || end > most) {
            fail("the port offsets is damaged at tile {}", tile);
        }
    }
    return offsets;
}

Extent planEncoding(StageCall& call) {
    call.requireElements(1, tileCount(call) + 1);
    return {2 * std::min(call.count(), static_cast<int>(kMaxPixels))};
}

Extent encodedLength(StageCall& call) {
    const Words offsets = checkedOffsets(call, tileCount(call), 2 * call.extent.count());
    std::vector<std::uint32_t> ends(offsets.begin(), offsets.end() - 1);
    forEachRun(call, [&](int tile, std::uint32_t /*value*/, std::uint32_t /*length*/) { ends[tile] += 2; });
    if (!std::equal(ends.begin(), ends.end(), offsets.begin() + 1))
        fail("the port offsets does not go with these values and this block_size");
    return {static_cast<int>(offsets.back())};
}

void encodeRuns(const StageCall& call) {
    std::uint32_t* encoded = call.out<std::uint32_t>().pixels;
    forEachRun(call, [&](int /*tile*/, std::uint32_t value, std::uint32_t length) {
        *encoded++ = value;
        *encoded++ = length;
    });
}

/// Checks the whole stream, so that neither device can be led to write out of range.
Extent decodedLength(StageCall& call) {
    const Words encoded = call.inputs[0].values<std::uint32_t>();
    const std::int64_t blockSize = call.integer("block_size");
    const auto tiles =
        static_cast<int>(call.has("count") ? divideRoundingUp<std::int64_t>(call.integer("count"), blockSize)
                                           : std::max<std::int64_t>(call.inputs[1].extent().count() - 1, 1));
    const Words offsets = checkedOffsets(call, tiles, countOf(encoded));
    std::int64_t total = 0;
    for (int tile = 0; tile < tiles; ++tile) {
        bool emptyRun = false;
        for (std::uint32_t at = offsets[tile] + 1; at < offsets[tile + 1]; at += 2) {
            total += encoded[at];
            emptyRun = emptyRun || encoded[at] == 0;
        }
        const std::int64_t full = (tile + 1) * blockSize;
        bool fits = total == full;
        const bool isLastTile = tile + 1 == tiles;
        if (isLastTile) fits = call.has("count") ? total == call.integer("count") : total <= full;
        if (emptyRun || !fits || total > 2 * kMaxPixels)
            fail("the port encoded is damaged: the runs of tile {} do not add up", tile);
    }
    call.extent = {static_cast<int>(total)};
    return call.extent;
}

void decodeRuns(const StageCall& call) {
    const std::uint32_t* run = call.in<std::uint32_t>().pixels;
    std::uint32_t* restored = call.out<std::uint32_t>().pixels;
    for (const std::uint32_t* end = restored + call.count(); restored < end; run += 2)
        restored = std::fill_n(restored, run[1], run[0]);
}

}  // namespace

void define_rle(Registry& registry) {
    const ParameterInfo blockSize{.name = "block_size",
                                  .summary = "Words in a tile",
                                  .fallback = {256},
                                  .lowest = 1,
                                  .highest = 16'384,
                                  .whole = true};
    const ParameterInfo count{.name = "count",
                              .summary = "Words that the stream must stand for",
                              .lowest = 1,
                              .highest = 2.0 * kMaxPixels,
                              .whole = true};
    const auto port = [](const char* name) {
        return PortInfo{.name = name, .element = Element::uint, .picture = false};
    };
    const auto namedPort = [](const char* name) {
        return PortInfo{.name = name, .element = Element::uint, .picture = false, .byName = true};
    };
    const std::string_view shader = embedded::rle_comp;
    registry.push_back({.info = {"rle_count",
                                 "The words that each tile needs when run-length coded",
                                 {port("values")},
                                 port("sizes"),
                                 {blockSize}},
                        .shader = shader,
                        .runOnCpu = countWords,
                        .plan = [](StageCall& call) { return Extent{tileCount(call)}; },
                        .runOnGpu = runOverTiles,
                        .tolerance = 0});
    registry.push_back({.info = {"rle_offsets",
                                 "Where each tile starts in the stream, and then the stream's length",
                                 {port("sizes")},
                                 port("offsets")},
                        .shader = shader,
                        .runOnCpu = sumSizes,
                        .plan = [](StageCall& call) { return Extent{call.count() + 1}; },
                        .runOnGpu = sumSizesOnGpu,
                        .tolerance = 0});
    registry.push_back({.info = {"rle_encode",
                                 "Pairs of value and run length, tile by tile",
                                 {namedPort("values"), namedPort("offsets")},
                                 port("encoded"),
                                 {blockSize}},
                        .shader = shader,
                        .runOnCpu = encodeRuns,
                        .plan = planEncoding,
                        .runOnGpu = runOverTiles,
                        .tolerance = 0,
                        .planFromElements = encodedLength});
    registry.push_back({.info = {"rle_decode",
                                 "The words that a run-length coded stream stands for",
                                 {port("encoded"), namedPort("offsets")},
                                 port("restored"),
                                 {blockSize, count}},
                        .sizing = Sizing::none,
                        .shader = shader,
                        .runOnCpu = decodeRuns,
                        .runOnGpu = runOverTiles,
                        .tolerance = 0,
                        .planFromElements = decodedLength});
}

}  // namespace rankface
