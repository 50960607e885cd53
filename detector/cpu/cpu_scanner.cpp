#include "detector/cpu/cpu_scanner.hpp"

#include "base/arithmetic.hpp"
#include "base/stopwatch.hpp"
#include "base/vectorised.hpp"
#include "detector/cascade/classifier_rules.hpp"
#include "detector/cpu/kernels.hpp"

namespace rankface::simd {
namespace {

/// A tile goes from the octave to its windows while it is in the second-level cache.
constexpr Size kTilePixels{448, 192};
constexpr int kCacheLine = 64;

/// Grows the buffer if need be, and returns `count` elements of it that start a cache line.
template <typename T>
T* alignedBuffer(std::vector<T>& buffer, std::ptrdiff_t count) {
    const auto needed = static_cast<std::size_t>(count + kOverrun + kCacheLine);
    if (buffer.size() < needed) buffer.resize(needed);
    return buffer.data() + (-reinterpret_cast<std::uintptr_t>(buffer.data()) % kCacheLine) / sizeof(T);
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
        for (int x = 0, column = 0; x < countOf(outside_); ++x, column = column + 1 == phase_.width ? 0 : column + 1) {
            outside_[x] = column < tile.windows.width ? 0 : -1;
        }
        scanTile({program, sums, offsets_.data(), outside_.data(), phase_.width, tile}, found);
        times.cascade += watch.lap();
    }

private:
    const std::uint8_t* render(GreyView octave, const Sampling& sampling, int stride) {
        const std::ptrdiff_t planeSize = planeSize_;
        // Blocks that start in the last rows reach below them. No window uses those, but they are summed.
        std::uint8_t* phases =
            alignedBuffer(phases_, planeSize * stride * stride + std::ptrdiff_t{phase_.width + 1} * kMaxBlockSide);
        const Size size{phase_.width * stride, phase_.height * stride};
        const ImageView<std::uint8_t> picture{stride == 1 ? phases : alignedBuffer(pixels_, size.area()), size.width,
                                              size.height};
        resample(octave, sampling, picture);
        for (int y = 0; stride > 1 && y < size.height; ++y) {
            splitPhases(picture.row(y), stride, phase_.width,
                        phases + planeSize * stride * (y % stride) + std::ptrdiff_t{phase_.width} * (y / stride),
                        planeSize);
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
                    taps_.push_back((y % stride * stride + x % stride) * planeSize_ + y / stride * phase_.width +
                                    x / stride);
                }
            }
            sumTaps(phases, taps_, phase_.width * phase_.height, target);
            target += planeSize_;
        }
        return planes;
    }

    Size phase_;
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
    Octaves& turn(Frame& frame, const Level& level) {
        const GreyView source = frame.octaves().at(level.octave);
        turned_.resize(level.size);
        constexpr int kRows = 32;
        pool_.forEach(divideRoundingUp(level.size.height, kRows), [&](int band, int) {
            const Rect rows = clipped({0, band * kRows, level.size.width, kRows}, level.size);
            resample(source, level.sampling.from(0, rows.y), turned_.view().crop(rows));
        });
        turnedOctaves_.reset(turned_);
        return turnedOctaves_;
    }

    std::vector<Window> findWindows(Frame& frame, const ScanPlan& plan, StepTimes* times) override {
        Stopwatch watch;
        Octaves& octaves = plan.turned ? turn(frame, *plan.turned) : frame.octaves();
        octaves.at(plan.levels.back().octave);  // Made now, so that the threads only read.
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
    GreyImage turned_;
    Octaves turnedOctaves_;
};

}  // namespace

std::unique_ptr<CascadeScanner> makeScanner(Cascade cascade, ThreadPool& pool) {
    return std::make_unique<CpuScanner>(std::move(cascade), pool);
}

}  // namespace rankface::simd
