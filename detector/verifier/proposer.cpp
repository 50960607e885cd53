#include "detector/verifier/proposer.hpp"

namespace rankface {
namespace {

/// Blocks share their rims, which are computed twice. Larger ones would leave the second-level cache.
constexpr int kBlockPixels = 288;

}  // namespace

Proposer::Proposer(const FaceNetwork& network, const ProposerEffort& effort, bool vectorised, ThreadPool& pool)
    : network_(network),
      least_(toFixed(effort.threshold)),
      executor_(makeExecutor(network.network, vectorised)),
      pool_(pool),
      workers_(static_cast<std::size_t>(pool.size())) {}

void Proposer::scan(Octaves& frame, const Sweep& sweep, const CellGrid& block, Worker& worker) const {
    const int stride = network_.network.stride();
    worker.pixels.resize(
        {(block.cells.width - 1) * stride + network_.side, (block.cells.height - 1) * stride + network_.side});
    resample(frame.at(block.octave), block.sampling, worker.pixels.view());
    nn::Tensor& values = worker.workspace.values;
    values.reshape({1, worker.pixels.height(), worker.pixels.width(), 1});
    copyToTensor(worker.pixels, values, 0);
    executor_->run(worker.workspace);

    for (int y = 0; y < block.cells.height; ++y) {
        for (int x = 0; x < block.cells.width; ++x) {
            if (network_.score(values.at(0, y, x)) < least_) continue;
            const Spot spot = network_.corrected(block.lattice.at(x, y, 0, sweep.group + 1), values.at(0, y, x),
                                                 1 << spots::SHARE_BITS, false);
            if (sweep.holds(spot)) worker.found.push_back(spot);
        }
    }
}

void Proposer::propose(Octaves& frame, const Sweep& sweep, std::vector<Spot>& found) {
    const int stride = network_.network.stride();
    const int most = std::max(1, kBlockPixels / stride);
    std::vector<CellGrid> blocks;
    for (const CellGrid& grid : sweep.grids) {
        frame.at(grid.octave);  // Made now, so that the threads only read.
        const Size all = grid.cells;
        const Size each{divideRoundingUp(all.width, divideRoundingUp(all.width, most)),
                        divideRoundingUp(all.height, divideRoundingUp(all.height, most))};
        for (int y = 0; y < all.height; y += each.height) {
            for (int x = 0; x < all.width; x += each.width)
                blocks.push_back(grid.part(clipped({x, y, each.width, each.height}, all), stride));
        }
    }
    for (Worker& worker : workers_) worker.found.clear();
    pool_.forEach(countOf(blocks), [&](int index, int worker) { scan(frame, sweep, blocks[index], workers_[worker]); });
    for (const Worker& worker : workers_) found.insert(found.end(), worker.found.begin(), worker.found.end());
}

}  // namespace rankface
