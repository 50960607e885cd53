#include "detector/verifier/proposer.hpp"

#include <numbers>

#include "base/arithmetic.hpp"
#include "detector/geometry.hpp"

namespace rankface {
namespace {

/// Blocks share their rims, which are computed twice. Larger ones would leave the second-level cache.
constexpr int kBlockPixels = 288;
/// One scale serves an octave of face sizes.
constexpr double kHalfAnOctave = std::numbers::sqrt2;

/// The cells, `pitch` pixels apart along axes that are turned by `degrees`, that cover a region.
Rect cellsOver(const Rect& region, double pitch, double degrees) {
    const double cosine = std::cos(radians(degrees));
    const double sine = std::sin(radians(degrees));
    const Box box = toBox(region);
    const Box turned = Box::around(
        box.centreX() * cosine + box.centreY() * sine, box.centreY() * cosine - box.centreX() * sine,
        box.w * std::abs(cosine) + box.h * std::abs(sine), box.w * std::abs(sine) + box.h * std::abs(cosine));
    return enclosingRect(stretchedBox(turned, 1 / pitch, 1 / pitch));
}

}  // namespace

Proposer::Proposer(const FaceNetwork& network, const ProposerEffort& effort, bool vectorised, ThreadPool& pool)
    : network_(network),
      effort_(effort),
      executor_(makeExecutor(network.network, vectorised)),
      side_(network.network.inputSide()),
      stride_(network.network.stride()),
      faceSide_(side_ / network.view),
      pool_(pool),
      workers_(static_cast<std::size_t>(pool.size())) {}

std::vector<Proposer::Block> Proposer::plan(const SearchArea& area) const {
    // A face that the border cuts may be somewhat larger than the region.
    const double largest = std::min(area.largest, 1.0 * std::min(area.region.width, area.region.height));
    const double smallestOfScale = faceSide_ / kHalfAnOctave;
    const int most = std::max(1, kBlockPixels / stride_);
    std::vector<Block> blocks;
    for (double level = std::floor(std::log2(area.smallest / smallestOfScale) * effort_.levelsPerOctave);
         largest >= area.smallest; ++level) {
        const double step = std::exp2(level / effort_.levelsPerOctave);
        if (step * smallestOfScale > largest) break;
        const Rect all = cellsOver(area.region, step * stride_, area.degrees);
        checkPictureSize({all.width, all.height});
        const Size each{divideRoundingUp(all.width, divideRoundingUp(all.width, most)),
                        divideRoundingUp(all.height, divideRoundingUp(all.height, most))};
        for (int y = 0; y < all.height; y += each.height) {
            for (int x = 0; x < all.width; x += each.width) {
                const Size size = clipped({x, y, each.width, each.height}, all.size()).size();
                blocks.push_back({step, {all.x + x, all.y + y, size.width, size.height}});
            }
        }
    }
    return blocks;
}

std::vector<Candidate> Proposer::scan(Octaves& frame, const Block& block, double degrees, Worker& worker) const {
    const Rect& cells = block.cells;
    const Box firstCell = Box::around(0, 0, block.step * stride_, block.step * stride_);
    const auto place = [&](double x, double y) { return pointIn(firstCell, degrees, cells.x + x, cells.y + y); };

    worker.pixels.resize({(cells.width - 1) * stride_ + side_, (cells.height - 1) * stride_ + side_});
    const FacePoint middle = place(cells.width / 2.0, cells.height / 2.0);
    frame.extract(middle.x, middle.y, block.step, degrees, worker.pixels.view());
    nn::Tensor& values = worker.workspace.values;
    values.reshape({1, worker.pixels.height(), worker.pixels.width(), 1});
    copyToTensor(worker.pixels, values, 0);
    executor_->run(worker.workspace);

    std::vector<Candidate> found;
    const double side = block.step * faceSide_;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            if (network_.score(values.at(0, y, x)) < effort_.threshold) continue;
            const FacePoint centre = place(x + 0.5, y + 0.5);
            found.push_back(
                network_.corrected({Box::around(centre.x, centre.y, side, side), 0, degrees}, values.at(0, y, x)));
        }
    }
    return found;
}

std::vector<Candidate> Proposer::propose(Octaves& frame, const SearchArea& area) {
    const std::vector<Block> blocks = plan(area);
    if (blocks.empty()) return {};
    frame.at(octaveFor(blocks.back().step));  // Made now, so that the threads only read.
    std::vector<std::vector<Candidate>> found(blocks.size());
    pool_.forEach(countOf(blocks), [&](int index, int worker) {
        found[index] = scan(frame, blocks[index], area.degrees, workers_[worker]);
    });
    std::vector<Candidate> all;
    for (const std::vector<Candidate>& part : found) all.insert(all.end(), part.begin(), part.end());
    return all;
}

}  // namespace rankface
