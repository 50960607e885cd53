#include "detector/cpu/sliding_runner.hpp"

namespace rankface {
namespace {

/// Tiles overlap at their edges, so smaller ones waste work. Larger ones would not fit the second-level cache.
constexpr int kSlidingTileSide = 288;

}  // namespace

SlidingRunner::SlidingRunner(const FaceNetwork& network, bool vectorised, ThreadPool& pool)
    : network_(network),
      executor_(makeExecutor(network.network, vectorised)),
      pool_(pool),
      workers_(static_cast<std::size_t>(pool.size())) {}

void SlidingRunner::run(Octaves& frame, const CellGrid& tile, Worker& worker) const {
    const int stride = network_.network.stride();
    worker.pixels.resize(
        {(tile.cells.width - 1) * stride + network_.side, (tile.cells.height - 1) * stride + network_.side});
    resample(frame.at(tile.octave), tile.sampling, worker.pixels.view());
    nn::Tensor& values = worker.workspace.values;
    values.reshape({1, worker.pixels.height(), worker.pixels.width(), 1});
    copyToTensor(worker.pixels, values, 0);
    executor_->run(worker.workspace);
}

void SlidingRunner::propose(Octaves& frame, const Area& area, int slider, Score least, std::vector<Candidate>& found) {
    const int stride = network_.network.stride();
    const int most = std::max(1, kSlidingTileSide / stride);
    std::vector<CellGrid> tiles;
    for (const CellGrid& grid : area.slides[slider]) {
        frame.at(grid.octave);  // Octaves are made on demand, which threads must not do.
        // A frame at a slant has slanting edges. Tiles of half the height follow those with less waste.
        const bool isSlanted = grid.lattice.angle % (fixed::TURN / 4) != 0;
        const int bands = divideRoundingUp(grid.cells.height, isSlanted ? most / 2 + 1 : most);
        const Size tileCells{most, divideRoundingUp(grid.cells.height, bands)};
        std::ranges::copy(area.tilesOf(grid, tileCells, stride), std::back_inserter(tiles));
    }
    for (Worker& worker : workers_) worker.found.clear();
    pool_.forEach(countOf(tiles), [&](int index, int thread) {
        const CellGrid& tile = tiles[index];
        Worker& worker = workers_[thread];
        run(frame, tile, worker);
        for (int y = 0; y < tile.cells.height; ++y) {
            for (int x = 0; x < tile.cells.width; ++x) {
                const nn::Activation* channels = worker.workspace.values.at(0, y, x);
                if (network_.score(channels) < least) continue;
                constexpr int kFullWeight = 1 << fixed::FRACTION_BITS;
                const Candidate cell = tile.lattice.at(x, y, /*score=*/0, area.group, /*proposer=*/slider + 1);
                const Candidate candidate = network_.corrected(cell, channels, kFullWeight, /*mirrored=*/false);
                if (area.bounds.holds(candidate)) worker.found.push_back(candidate);
            }
        }
    });
    for (const Worker& worker : workers_) found.insert(found.end(), worker.found.begin(), worker.found.end());
}

}  // namespace rankface
