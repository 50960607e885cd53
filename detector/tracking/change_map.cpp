#include "detector/tracking/change_map.hpp"

#include <cstring>
#include <numeric>
#include <utility>

#include "base/vectorised.hpp"
#include "detector/faces/geometry.hpp"

namespace rankface::tracking {
namespace {

constexpr int kCellsInATileSide = 4;
constexpr int kCellsInATile = kCellsInATileSide * kCellsInATileSide;

// The levels below are mean absolute differences of a tile's cells, in grey levels.

/// Noise alone takes a tile above so many times the median hardly ever.
constexpr double kChangeOverNoise = 2.35;
constexpr double kLeastChange = 0.4;
/// When all of the picture moves, the median is motion and not noise. These bound how much of it passes for noise: the
/// first as it is, and the second as a share of the picture's contrast, so that a dim scene is looked at more closely.
constexpr double kMostNoise = 4;
constexpr double kMostNoiseInContrast = 0.1;
/// New content differs by this share of the picture's contrast.
constexpr double kNewContentInContrast = 0.2;
/// A motion by a fraction of a cell leaves up to this share of the difference that a whole cell makes.
constexpr double kResidualOfMotion = 0.5;
constexpr float kFadeOfASurge = 0.85F;
constexpr float kWeightOfASurge = 20;

/// For each tile, a sum of absolute differences (SAD).
using TileSums = std::vector<int>;

/// The SADs of so many tiles that lie side by side, from this cell on. A fixed count lets the loops become vectors.
template <int Tiles>
void differencesOfTiles(GreyView first, GreyView second, int left, int top, int* sums) {
    std::array<std::uint16_t, std::size_t{Tiles} * kCellsInATileSide> columnSums{};
    for (int y = top; y < top + kCellsInATileSide; ++y) {
        const std::uint8_t* const a = &first.at(left, y);
        const std::uint8_t* const b = &second.at(left, y);
        for (std::size_t x = 0; x < columnSums.size(); ++x)
            columnSums[x] += static_cast<std::uint16_t>(std::abs(a[x] - b[x]));
    }
    for (std::size_t tile = 0; tile < Tiles; ++tile) {
        const std::uint16_t* const cells = &columnSums[tile * kCellsInATileSide];
        sums[tile] = cells[0] + cells[1] + cells[2] + cells[3];
    }
}

RANKFACE_VECTORISED TileSums tileDifferences(GreyView first, GreyView second) {
    constexpr int kTilesAtOnce = 8;
    const int columns = first.width / kCellsInATileSide;
    TileSums sums(first.size().area() / kCellsInATile);
    for (int top = 0; top < first.height; top += kCellsInATileSide) {
        int* const row = &sums[top / kCellsInATileSide * columns];
        int column = 0;
        for (; column + kTilesAtOnce <= columns; column += kTilesAtOnce)
            differencesOfTiles<kTilesAtOnce>(first, second, column * kCellsInATileSide, top, row + column);
        for (; column < columns; ++column)
            differencesOfTiles<1>(first, second, column * kCellsInATileSide, top, row + column);
    }
    return sums;
}

constexpr int kSkimmedCellSide = 4;

/// Means of cells of 4×4 pixels, from only the middle two rows of each. In a still scene, reading the frame is most of
/// what tracking costs.
RANKFACE_VECTORISED void skim(GreyView frame, GreyImage& cells) {
    cells.resize({frame.width / kSkimmedCellSide, frame.height / kSkimmedCellSide});
    const ImageView<std::uint8_t> target = cells.view();
    const auto sumsOfPairs = [](const std::uint8_t* pixels) {
        constexpr std::uint32_t kEvenBytes = 0x00ff00ff;
        std::uint32_t four = 0;
        std::memcpy(&four, pixels, sizeof four);
        return (four & kEvenBytes) + (four >> 8 & kEvenBytes);
    };
    for (int y = 0; y < target.height; ++y) {
        const std::uint8_t* const upper = frame.row(kSkimmedCellSide * y + 1);
        const std::uint8_t* const lower = frame.row(kSkimmedCellSide * y + 2);
        std::uint8_t* const row = target.row(y);
        for (std::ptrdiff_t x = 0; x < target.width; ++x) {
            const std::uint32_t halves =
                sumsOfPairs(upper + kSkimmedCellSide * x) + sumsOfPairs(lower + kSkimmedCellSide * x);
            row[x] = static_cast<std::uint8_t>(((halves & 0xffff) + (halves >> 16) + 4) / 8);
        }
    }
}

/// The cells of all tiles, moved by up to one cell into the border around them.
GreyView insideBorder(const GreyImage& cells, int right = 0, int down = 0) {
    return cells.view().crop({1 + right, 1 + down, cells.width() - 2, cells.height() - 2});
}

/// Fills `target` with the source, moved so far to the right and down. What that leaves free repeats the edge.
void copyMoved(GreyView source, int right, int down, ImageView<std::uint8_t> target) {
    const int start = std::clamp(right, 0, target.width);
    const int end = std::clamp(right + source.width, start, target.width);
    for (int y = 0; y < target.height; ++y) {
        const std::uint8_t* const from = &source.clampedAt(0, y - down);
        std::uint8_t* const to = target.row(y);
        std::fill(to, to + start, from[0]);
        if (start < end) std::copy_n(from + start - right, end - start, to + start);
        std::fill(to + end, to + target.width, from[source.width - 1]);
    }
}

/// Some hundred of the values, spread evenly.
template <typename Value>
std::vector<int> sampleOf(const std::vector<Value>& values) {
    const std::size_t stride = values.size() / 256 | 1;
    std::vector<int> sample;
    sample.reserve(values.size() / stride + 1);
    for (std::size_t index = 0; index < values.size(); index += stride) sample.push_back(values[index]);
    return sample;
}

/// The standard deviation of the brightness.
double contrastOf(const GreyImage& cells) {
    const std::vector<int> sample = sampleOf(cells.pixels());
    const double mean = 1.0 * std::accumulate(sample.begin(), sample.end(), 0) / countOf(sample);
    const double meanSquare =
        1.0 * std::inner_product(sample.begin(), sample.end(), sample.begin(), 0) / countOf(sample);
    return std::sqrt(std::max(0.0, meanSquare - mean * mean));
}

/// The typical difference of a cell. Tiles without any, as in black bars, say nothing about the noise of the others,
/// unless they are nearly all.
double typicalDifference(const TileSums& differences) {
    std::vector<int> sample = sampleOf(differences);
    const std::size_t all = sample.size();
    std::erase(sample, 0);
    if (2 * sample.size() < all) return 0;
    const auto median = sample.begin() + std::ssize(sample) / 2;
    std::ranges::nth_element(sample, median);
    return 1.0 * *median / kCellsInATile;
}

}  // namespace

TileMask ChangeMap::compare(VideoFrame& frame) {
    if (std::exchange(frame_, frame.size) != frame.size) reference_ = {};
    TileMask mask(frame_, kCellsInATileSide << octave());
    current_.resize({mask.tiles().width * kCellsInATileSide + 2, mask.tiles().height * kCellsInATileSide + 2});
    const bool canSkim = kind_ == Kind::anyChange && std::min(frame_.width, frame_.height) >= kSkimmedCellSide;
    if (canSkim) skim(frame.octave(0), skimmed_);
    copyMoved(canSkim ? skimmed_ : frame.octave(octave()), 1, 1, current_.view());
    if (reference_.empty()) {
        mask.add(toBox({0, 0, frame_.width, frame_.height}));
    } else if (kind_ == Kind::anyChange) {
        markChanges(mask);
    } else {
        moveWithCamera(frame.sincePrevious.camera);
        markNewContent(mask);
    }
    return mask;
}

void ChangeMap::markChanges(TileMask& mask) const {
    const TileSums differences = tileDifferences(insideBorder(current_), insideBorder(reference_));
    const double noise =
        std::min({typicalDifference(differences), kMostNoise, kMostNoiseInContrast * contrastOf(current_)});
    const auto limit = static_cast<int>(kCellsInATile * (kLeastChange + kChangeOverNoise * noise));
    std::ranges::transform(differences, mask.tiles().pixels, [limit](int difference) { return difference > limit; });
}

void ChangeMap::markNewContent(TileMask& mask) {
    const GreyView now = insideBorder(current_);
    TileSums residuals(now.size().area() / kCellsInATile, std::numeric_limits<int>::max());
    for (const int down : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
            const TileSums differences = tileDifferences(now, insideBorder(reference_, right, down));
            std::ranges::transform(residuals, differences, residuals.begin(), std::ranges::min);
        }
    }
    const GreyView before = insideBorder(reference_);
    const TileSums ofOneCell = tileDifferences(before, insideBorder(reference_, 1, 1));
    const double least = kCellsInATile * (kLeastChange + kNewContentInContrast * contrastOf(current_));
    novelties_.resize(residuals.size());
    for (std::size_t tile = 0; tile < residuals.size(); ++tile) {
        Novelty& novelty = novelties_[tile];
        const auto level = static_cast<float>(residuals[tile] / std::max(least, kResidualOfMotion * ofOneCell[tile]));
        novelty.surge = std::max(novelty.surge * kFadeOfASurge, level - novelty.level);
        novelty.level = level;
        if (level > 1)
            mask.tiles().pixels[tile] =
                static_cast<std::uint8_t>(std::min(255.0F, 1 + kWeightOfASurge * novelty.surge));
    }
}

void ChangeMap::moveWithCamera(Shift camera) {
    cameraRemainder_ += camera * std::ldexp(1, -octave());
    const auto right = static_cast<int>(cameraRemainder_.real());
    const auto down = static_cast<int>(cameraRemainder_.imag());
    if (right == 0 && down == 0) return;
    cameraRemainder_ -= Shift(right, down);
    const GreyImage before = reference_;
    copyMoved(before, right, down, reference_.view());
}

void ChangeMap::accept(const std::vector<Rect>& regions) {
    if (reference_.empty()) reference_ = current_;
    for (const Rect& region : regions) {
        // At an edge of the frame, the border goes with the cells beside it.
        const auto cellAt = [&](int pixel, int frameSide, int cells) {
            if (pixel == frameSide) return cells;
            return pixel == 0 ? 0 : 1 + (pixel >> octave());
        };
        const int left = cellAt(region.x, frame_.width, current_.width());
        const int top = cellAt(region.y, frame_.height, current_.height());
        const int right = cellAt(region.x + region.width, frame_.width, current_.width());
        const int bottom = cellAt(region.y + region.height, frame_.height, current_.height());
        const Rect part{left, top, right - left, bottom - top};
        if (part.empty()) continue;
        copyMoved(current_.view().crop(part), 0, 0, reference_.view().crop(part));
        if (region.size() == frame_) cameraRemainder_ = {};
    }
}

}  // namespace rankface::tracking
