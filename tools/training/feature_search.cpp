#include "tools/training/feature_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/vectorised.hpp"

namespace rankface::training {
namespace {

constexpr int kLanes = 64;
constexpr int kChunk = 32 * kLanes;  // Examples whose ranks stay in the first-level cache.
constexpr int kMostDrawn = 16 * kChunk;
constexpr int kMostGrids = 2000;  // A stage tries about this many, picked at random.
constexpr int kFinalists = 40;

using Column = std::array<std::uint8_t, kChunk>;
using Histogram = std::array<int, kMaxOutcomes>;

struct ChunkRanks {
    std::array<std::array<std::int16_t, kChunk>, kMaxBlocks> values;
    std::array<Column, kMaxBlocks> ranks;
};

/// Computes the value and the rank of each block of a grid, for one chunk of examples.
RANKFACE_VECTORISED void rankBlocks(const std::uint8_t* columns, std::ptrdiff_t columnSize, const Feature& grid,
                                    const Recipe& recipe, ChunkRanks& chunk) {
    const auto area = static_cast<float>(grid.block.area());
    for (int block = 0; block < grid.blockCount(); ++block) {
        std::int16_t* __restrict sums = chunk.values[block].data();
        std::fill_n(sums, kChunk, 0);
        for (int pixel = 0; pixel < grid.block.area(); ++pixel) {
            const int x = grid.x + block % grid.grid * grid.block.width + pixel % grid.block.width;
            const int y = grid.y + block / grid.grid * grid.block.height + pixel / grid.block.width;
            const std::uint8_t* __restrict column = columns + (y * recipe.window.width + x) * columnSize;
            for (int i = 0; i < kChunk; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + column[i]);
        }
        if (recipe.precision == 16 || area == 1) continue;
        // The mean, rounded half up. With the added quarter no quotient is near a whole number, so the rounding errors
        // of floats cannot change the result.
        const float offset = area / 2 + 0.25F;
        const float reciprocal = 1 / area;
        for (int i = 0; i < kChunk; ++i)
            sums[i] = static_cast<std::int16_t>((static_cast<float>(sums[i]) + offset) * reciprocal);
    }
    for (int block = 0; block < grid.blockCount(); ++block) {
        std::uint8_t* __restrict rank = chunk.ranks[block].data();
        std::fill_n(rank, kChunk, 0);
        for (int other = 0; other < grid.blockCount(); ++other) {
            const std::int16_t* __restrict mine = chunk.values[block].data();
            const std::int16_t* __restrict theirs = chunk.values[other].data();
            for (int i = 0; i < kChunk; ++i)
                rank[i] = static_cast<std::uint8_t>(rank[i] + (theirs[i] < mine[i] ? 1 : 0));
        }
    }
}

/// Adds the rank differences of two blocks to a histogram. A pass for each outcome vectorises, and scattering would
/// not.
RANKFACE_VECTORISED void countOutcomes(const Column& a, const Column& b, int blockCount, Histogram& histogram) {
    alignas(kLanes) Column outcomes;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled next
    for (int i = 0; i < kChunk; ++i) outcomes[i] = static_cast<std::uint8_t>(a[i] - b[i] + blockCount - 1);
    for (int outcome = 0; outcome < 2 * blockCount - 1; ++outcome) {
        const auto wanted = static_cast<std::uint8_t>(outcome);
        std::array<std::uint8_t, kLanes> counts{};
        for (int first = 0; first < kChunk; first += kLanes) {
            for (int lane = 0; lane < kLanes; ++lane)
                counts[lane] = static_cast<std::uint8_t>(counts[lane] + (outcomes[first + lane] == wanted ? 1 : 0));
        }
        histogram[outcome] += std::accumulate(counts.begin(), counts.end(), 0);
    }
}

}  // namespace

FeatureSearch::FeatureSearch(const Recipe& recipe, ThreadPool& pool)
    : recipe_(recipe), pool_(pool), drawn_(std::clamp(roundUp(recipe.positives / 4, kChunk), kChunk, kMostDrawn)) {
    for (const Size block : recipe.blocks) {
        for (int y = 0; y + recipe.grid * block.height <= recipe.window.height; y += recipe.align) {
            for (int x = 0; x + recipe.grid * block.width <= recipe.window.width; x += recipe.align) {
                grids_.push_back({.x = x, .y = y, .block = block, .grid = recipe.grid});
            }
        }
    }
    if (grids_.empty())
        fail<UsageError>("no grid of these blocks fits a window of {}x{}", recipe.window.width, recipe.window.height);
    columns_.resize(static_cast<std::size_t>(recipe.window.area() * (2 * drawn_ + kLanes)));
}

void FeatureSearch::draw(const Examples& examples, const std::vector<double>& weights, int firstLane, Random& random) {
    // This is systematic resampling, which has less variance than independent draws. The result is shuffled, so that
    // the first chunks alone are a fair sample too.
    std::vector<int> chosen;
    const double offset = random.uniform();
    double reached = 0;
    for (int index = 0; index < examples.count(); ++index) {
        reached += weights[index] * drawn_;
        while (countOf(chosen) + offset < reached && countOf(chosen) < drawn_) chosen.push_back(index);
    }
    chosen.resize(static_cast<std::size_t>(drawn_), examples.count() - 1);
    for (int i = drawn_ - 1; i > 0; --i) std::swap(chosen[i], chosen[random.below(i + 1)]);

    const std::ptrdiff_t columnSize = 2 * drawn_ + kLanes;  // The extra lanes keep columns out of one cache set.
    pool_.forEach(drawn_ / kLanes, [&](int group, int) {
        std::array<const std::uint8_t*, kLanes> windows{};
        for (int lane = 0; lane < kLanes; ++lane) windows[lane] = examples.at(chosen[group * kLanes + lane]).pixels;
        for (int pixel = 0; pixel < recipe_.window.area(); ++pixel) {
            std::uint8_t* lanes = &columns_[pixel * columnSize + firstLane + std::ptrdiff_t{group} * kLanes];
            for (int lane = 0; lane < kLanes; ++lane) lanes[lane] = windows[lane][pixel];
        }
    });
}

FeatureSearch::Choice FeatureSearch::bestPair(const Feature& grid, int examplesPerClass) const {
    const int blocks = grid.blockCount();
    std::vector<std::array<Histogram, 2>> histograms(static_cast<std::size_t>(blocks) * blocks);
    alignas(kLanes) ChunkRanks chunk;  // NOLINT(cppcoreguidelines-pro-type-member-init): filled by rankBlocks
    for (int side = 0; side < 2; ++side) {
        for (int first = 0; first < examplesPerClass; first += kChunk) {
            rankBlocks(&columns_[side * drawn_ + first], 2 * drawn_ + kLanes, grid, recipe_, chunk);
            for (int a = 0; a < blocks; ++a) {
                for (int b = a + 1; b < blocks; ++b)
                    countOutcomes(chunk.ranks[a], chunk.ranks[b], blocks, histograms[a * blocks + b][side]);
            }
        }
    }
    Choice best{grid, std::numeric_limits<double>::infinity()};
    for (int a = 0; a < blocks; ++a) {
        for (int b = a + 1; b < blocks; ++b) {
            const auto& [positives, negatives] = histograms[a * blocks + b];
            double coefficient = 0;
            for (int outcome = 0; outcome < grid.outcomes(); ++outcome)
                coefficient += std::sqrt((positives[outcome] + 0.5) * (negatives[outcome] + 0.5));
            if (coefficient >= best.bhattacharyya) continue;
            best.bhattacharyya = coefficient;
            best.feature.blockA = a;
            best.feature.blockB = b;
        }
    }
    return best;
}

Feature FeatureSearch::best(const Examples& positives, const std::vector<double>& positiveWeights,
                            const Examples& negatives, const std::vector<double>& negativeWeights, Random& random) {
    draw(positives, positiveWeights, 0, random);
    draw(negatives, negativeWeights, drawn_, random);

    std::vector<Choice> choices;
    for (const Feature& grid : grids_) {
        if (random.chance(static_cast<double>(kMostGrids) / countOf(grids_))) choices.push_back({grid});
    }
    const auto sortByMerit = [&](int examplesPerClass) {
        pool_.forEach(countOf(choices),
                      [&](int index, int) { choices[index] = bestPair(choices[index].feature, examplesPerClass); });
        std::ranges::stable_sort(choices, {}, &Choice::bhattacharyya);
    };
    // A small sample picks the finalists, and all examples pick the winner.
    sortByMerit(std::min(drawn_, 2 * kChunk));
    choices.resize(static_cast<std::size_t>(std::min(kFinalists, countOf(choices))));
    sortByMerit(drawn_);
    return choices.front().feature;
}

}  // namespace rankface::training
