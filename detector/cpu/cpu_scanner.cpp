#include "detector/cpu/cpu_scanner.hpp"

#include "base/arithmetic.hpp"
#include "base/stopwatch.hpp"
#include "base/vectorised.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/cpu/kernels.hpp"

namespace rankface::simd {
namespace {

/// A tile of this size stays in the second-level cache while it is resampled, summed and scanned.
constexpr Size kTilePixels{448, 192};
constexpr int kCacheLine = 64;

/// Grows the buffer if need be, and returns `count` elements of it that start a cache line.
template <typename T>
T* alignedBuffer(std::vector<T>& buffer, std::ptrdiff_t count) {
    const auto needed = static_cast<std::size_t>(count + kOverrun + kCacheLine);
    if (buffer.size() < needed) buffer.resize(needed);
    const std::size_t bytesToNextLine = -reinterpret_cast<std::uintptr_t>(buffer.data()) % kCacheLine;
    return buffer.data() + bytesToNextLine / sizeof(T);
}

RANKFACE_VECTORISED void locateBlocks(const LaneProgram& program, int planeSize, int pitch,
                                      std::vector<std::int32_t>& offsets) {
    offsets.resize(program.blockPlane.size());
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        offsets[i] = program.blockPlane[i] * planeSize + program.blockRow[i] * pitch + program.blockColumn[i];
    }
}

/// One thread's buffers, and the steps that take a tile through them.
class alignas(kCacheLine) TileScanner {
public:
    std::vector<Window> found;
    StepTimes times;

    void scan(const LaneProgram& program, GreyView octave, const Level& level, const Tile& tile) {
        Stopwatch watch;
        const int stride = program.cascade.stride;
        const Size pixels = program.cascade.pixelsUnder(tile.windows.size());
        phase_ = {divideRoundingUp(pixels.width, stride), divideRoundingUp(pixels.height, stride)};
        planeSize_ = roundUp(phase_.width * phase_.height, kCacheLine) + kOverrun;

        const std::uint8_t* phases =
            render(octave, level.sampling.from(tile.windows.x * stride, tile.windows.y * stride), stride);
        times.pyramid += watch.lap();
        const void* sums =
            program.cascade.precision == 8 ? sumBlocks(program, phases, means_) : sumBlocks(program, phases, sums_);
        times.sums += watch.lap();

        locateBlocks(program, planeSize_, phase_.width, offsets_);
        outside_.resize(static_cast<std::size_t>(phase_.width) + kOverrun);
        int column = 0;
        for (std::int8_t& isOutside : outside_) {
            isOutside = column < tile.windows.width ? 0 : -1;
            column = column + 1 == phase_.width ? 0 : column + 1;
        }
        scanTile({program, sums, offsets_.data(), outside_.data(), phase_.width, tile}, found);
        times.cascade += watch.lap();
    }

private:
    /// Resamples the tile's pixels, and returns them split into phases.
    const std::uint8_t* render(GreyView octave, const Sampling& sampling, int stride) {
        const std::ptrdiff_t planeSize = planeSize_;
        // Blocks that start in the last rows reach below the tile. No window uses them, but summing reads their pixels.
        std::uint8_t* phases =
            alignedBuffer(phases_, planeSize * stride * stride + std::ptrdiff_t{phase_.width + 1} * kMaxBlockSide);
        const Size size{phase_.width * stride, phase_.height * stride};
        const ImageView<std::uint8_t> picture{stride == 1 ? phases : alignedBuffer(pixels_, size.area()), size.width,
                                              size.height};
        resample(octave, sampling, picture);
        if (stride == 1) return phases;
        for (int y = 0; y < size.height; ++y) {
            std::uint8_t* firstPhase = phases + planeSize * stride * (y % stride);
            std::uint8_t* row = firstPhase + std::ptrdiff_t{phase_.width} * (y / stride);
            splitPhases(picture.row(y), stride, phase_.width, row, planeSize);
        }
        return phases;
    }

    template <typename Value>
    const void* sumBlocks(const LaneProgram& program, const std::uint8_t* phases, std::vector<Value>& buffer) {
        const int stride = program.cascade.stride;
        Value* planes = alignedBuffer(buffer, std::ptrdiff_t{planeSize_} * countOf(program.planes));
        Value* target = planes;
        for (const SumPlane& plane : program.planes) {
            taps_.clear();
            for (int y = plane.phaseY; y < plane.phaseY + plane.block.height; ++y) {
                for (int x = plane.phaseX; x < plane.phaseX + plane.block.width; ++x) {
                    const int phase = y % stride * stride + x % stride;
                    taps_.push_back(phase * planeSize_ + y / stride * phase_.width + x / stride);
                }
            }
            sumTaps(phases, taps_, phase_.width * phase_.height, target);
            target += planeSize_;
        }
        return planes;
    }

    Size phase_;  ///< The size of one phase of the present tile.
    int planeSize_ = 0;
    std::vector<std::uint8_t> pixels_;
    std::vector<std::uint8_t> phases_;
    std::vector<std::int8_t> means_;
    std::vector<std::int16_t> sums_;
    std::vector<std::int32_t> taps_;
    std::vector<std::int32_t> offsets_;
    std::vector<std::int8_t> outside_;
};

class CpuScanner final : public CascadeScanner {
public:
    CpuScanner(Cascade cascade, ThreadPool& pool)
        : program_(std::move(cascade)), pool_(pool), scanners_(static_cast<std::size_t>(pool.size())) {}

private:
    Octaves& rotate(Frame& frame, const Level& level) {
        const GreyView source = frame.octaves().at(level.octave);
        rotated_.resize(level.size);
        constexpr int kRows = 32;
        pool_.forEach(divideRoundingUp(level.size.height, kRows), [&](int band, int) {
            const Rect rows = clipped({0, band * kRows, level.size.width, kRows}, level.size);
            resample(source, level.sampling.from(0, rows.y), rotated_.view().crop(rows));
        });
        rotatedOctaves_.reset(rotated_);
        return rotatedOctaves_;
    }

    std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) override {
        Stopwatch watch;
        Octaves& octaves = plan.rotated ? rotate(frame, *plan.rotated) : frame.octaves();
        octaves.at(plan.levels.back().octave);  // Octaves are made on demand, which threads must not do.
        if (times != nullptr) times->pyramid += watch.lap();

        const Cascade& cascade = program_.cascade;
        const Size tilePixels{kTilePixels.width, std::max(kTilePixels.height, 3 * cascade.window.height)};
        const std::vector<Tile> tiles = cutIntoTiles(plan, cascade, cascade.windowsIn(tilePixels));
        for (TileScanner& scanner : scanners_) {
            scanner.found.clear();
            scanner.times = {};
        }
        pool_.forEach(countOf(tiles), [&](int index, int worker) {
            const Level& level = plan.levels[tiles[index].level];
            scanners_[worker].scan(program_, octaves.at(level.octave), level, tiles[index]);
        });

        std::vector<Window> windows;
        StepTimes busy;
        for (const TileScanner& scanner : scanners_) {
            windows.insert(windows.end(), scanner.found.begin(), scanner.found.end());
            busy += scanner.times;
        }
        if (times != nullptr && !tiles.empty()) {
            // The steps are interleaved, so the elapsed time is shared out by the time that the threads spent on each.
            const double share = watch.lap() / (busy.pyramid + busy.sums + busy.cascade);
            *times += {.pyramid = busy.pyramid * share, .sums = busy.sums * share, .cascade = busy.cascade * share};
        }
        return windows;
    }

    LaneProgram program_;
    ThreadPool& pool_;
    std::vector<TileScanner> scanners_;
    GreyImage rotated_;
    Octaves rotatedOctaves_;
};

}  // namespace

std::unique_ptr<CascadeScanner> makeScanner(Cascade cascade, ThreadPool& pool) {
    return std::make_unique<CpuScanner>(std::move(cascade), pool);
}

}  // namespace rankface::simd
