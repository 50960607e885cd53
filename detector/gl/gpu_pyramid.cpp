#include "detector/gl/gpu_pyramid.hpp"

#include <fmt/core.h>

#include <bit>

#include "embedded/detector.hpp"
#include "gpu/transfers.hpp"

namespace rankface::gl {
namespace {

constexpr int kStoreBits = 10;
constexpr int kStoreSide = 1 << kStoreBits;
constexpr Size kPatchTexels{8, 64};
static_assert(std::size_t{4} * kStoreSide * kStoreSide <= gpu::UploadRing::kSegmentBytes, "a layer goes up at once");

/// `Patch` in pyramid.comp.
struct PyramidPatch {
    std::array<int, 4> area;
    std::array<int, 4> octave;
    std::array<int, 4> origin;
    std::array<int, 4> step;
};

}  // namespace

std::array<int, 4> splitOrigin(const Sampling& sampling) {
    return {wholePixel(sampling.originX), wholePixel(sampling.originY),
            static_cast<int>(sampling.originX & (kOnePixel - 1)), static_cast<int>(sampling.originY & (kOnePixel - 1))};
}

std::string withOctaveStore(std::string_view access, std::string_view body) {
    return fmt::format(
        "{}\nconst int STORE_BITS = {};\nconst int STORE_SIDE = {};\nconst int BEYOND_REACH = {};\n"
        "const int PATCH_COLUMNS = {};\nconst int MOST_PICTURES = {};\n{}\n{}",
        access, kStoreBits, kStoreSide, kBeyondReach, kPatchTexels.width, kMostPictures, embedded::octave_store_glsl,
        body);
}

void GpuPyramid::Store::layOut(std::span<const Size> pictures) {
    // A small window with padding can still fit a level of an octave that has shrunk to one pixel.
    constexpr int kSpareOctaves = 4;
    octavesEach = 0;
    for (const Size picture : pictures) {
        const auto halvings = std::bit_width(static_cast<unsigned>(std::max(picture.width, picture.height) - 1));
        octavesEach = std::max(octavesEach, static_cast<int>(halvings) + kSpareOctaves);
    }
    octaves.clear();
    serial = 0;
    int wordCount = 0;
    for (Size picture : pictures) {
        wordCount = roundUp(wordCount, kStoreSide);  // It is uploaded in whole rows.
        for (int number = 0; number < octavesEach; ++number, picture = halved(picture)) {
            const int wordsPerRow = ResidentGrey::pitchFor(picture.width) / 4;
            octaves.push_back({wordCount, wordsPerRow, picture.width, picture.height});
            wordCount += wordsPerRow * picture.height;
        }
    }
    const int rows = divideRoundingUp(wordCount, kStoreSide);
    words.reserve({kStoreSide, std::min(rows, kStoreSide), divideRoundingUp(rows, kStoreSide)});
}

void GpuPyramid::Store::name(const gpu::Program& program, int number) const {
    for (int picture = 0; picture < pictureCount(); ++picture)
        program.set(fmt::format("pictures[{}]", picture).c_str(), octave(picture, number));
}

void GpuPyramid::Store::writeFirstOctave(int picture,
                                         const std::function<std::size_t(std::size_t, std::size_t)>& stage) const {
    const int first = octave(picture, 0)[0];
    const int total = octave(picture, 1)[0] - first;
    for (int done = 0; done < total;) {
        const int row = (first + done) / kStoreSide;
        const int wholeRows = std::min((total - done) / kStoreSide, kStoreSide - row % kStoreSide);
        const gpu::TextureShape box{wholeRows > 0 ? kStoreSide : total - done, std::max(wholeRows, 1)};
        const std::size_t offset = stage(std::size_t{4} * done, std::size_t{4} * box.width * box.height);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes buffer offsets as pointers
        const void* next = reinterpret_cast<const void*>(offset);
        words.write(row % kStoreSide, row / kStoreSide, box, GL_RED_INTEGER, GL_UNSIGNED_INT, next);
        done += box.width * box.height;
    }
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

GpuPyramid::GpuPyramid(const gpu::Device& device)
    : device_(device),
      halve_(device, "halve", withOctaveStore("#define WRITES_STORE", embedded::halve_comp)),
      draw_(device, "pyramid", withOctaveStore("#define READS_STORE", embedded::pyramid_comp)) {}

void GpuPyramid::upload(GreyView pixels, const Store& store, int picture) {
    if (pixels.width % 4 != 0 || pixels.pitch != pixels.width) {
        staging_.resize({ResidentGrey::pitchFor(pixels.width), pixels.height});
        for (int y = 0; y < pixels.height; ++y) std::copy_n(pixels.row(y), pixels.width, staging_.view().row(y));
        pixels = staging_;
    }
    gpu::UploadRing& ring = device_.transfers().uploads;
    store.writeFirstOctave(picture, [&](std::size_t first, std::size_t count) {
        return ring.stage(std::as_bytes(std::span(pixels.pixels + first, count)), GL_PIXEL_UNPACK_BUFFER);
    });
}

void GpuPyramid::makeOctaves(const Store& store, const ToneCurve* tone) {
    // Tiles make the large octaves side by side, and one work group for each picture then makes all the small ones.
    constexpr int kTileSide = 64;
    constexpr int kTileHalvings = 4;
    constexpr int kOneTile = 1 << 28;
    const int halvings = store.octavesEach - 1;
    Size tiles;
    for (int picture = 0; picture < store.pictureCount(); ++picture) {
        const auto& [first, wordsPerRow, width, height] = store.octave(picture, 0);
        tiles = {std::max(tiles.width, divideRoundingUp(width, kTileSide)),
                 std::max(tiles.height, divideRoundingUp(height, kTileSide))};
    }
    store.words.bindImage(0, GL_READ_WRITE);
    toneLines_.bind(0, tone != nullptr ? tone->lines : ToneCurve().lines);
    halve_.set("lineCount", tone != nullptr ? countOf(tone->lines) : 0);
    store.name(halve_, 0);
    halve_.set("tileSide", kTileSide);
    halve_.set("tilesDown", tiles.height);
    halve_.set("halvings", std::min(halvings, kTileHalvings));
    halve_.dispatchGrid(tiles.width, tiles.height * store.pictureCount());
    if (halvings <= kTileHalvings) return;
    halve_.set("lineCount", 0);
    store.name(halve_, kTileHalvings);
    halve_.set("tileSide", kOneTile);
    halve_.set("tilesDown", 1);
    halve_.set("halvings", halvings - kTileHalvings);
    halve_.dispatchGrid(1, store.pictureCount());
}

void GpuPyramid::load(Frame& frame) {
    if (frame.serial() == frame_.serial) return;
    Frame& original = frame.original();
    if (original.serial() == upcoming_.serial) {
        std::swap(frame_, upcoming_);
        frame_.serial = upcoming_.serial = 0;
    } else if (const ResidentGrey* resident = original.resident();
               resident != nullptr && resident->device == &device_) {
        frame_.layOut(frame.size());
        resident->buffer->bind(GL_PIXEL_UNPACK_BUFFER);
        frame_.writeFirstOctave(0, [](std::size_t first, std::size_t /*count*/) { return first; });
    } else {
        std::vector<Size> sizes(static_cast<std::size_t>(original.pictureCount()));
        for (int picture = 0; picture < countOf(sizes); ++picture) sizes[picture] = original.picture(picture).size();
        frame_.layOut(sizes);
        for (int picture = 0; picture < countOf(sizes); ++picture)
            upload(original.picture(picture).octaves().at(0), frame_, picture);
    }
    makeOctaves(frame_, frame.tone());
    frame_.serial = frame.serial();
}

void GpuPyramid::bindOctaves(const gpu::Program& program) const {
    frame_.words.bindSampler(0);
    frame_.name(program, 0);
}

void GpuPyramid::uploadUpcoming(Frame& frame) {
    const std::optional<Frame::Upcoming>& next = frame.original().upcoming();
    if (!next || next->serial == upcoming_.serial || next->picture.size().area() == 0) return;
    upcoming_.layOut(next->picture.size());
    upload(next->picture, upcoming_, 0);
    upcoming_.serial = next->serial;
}

void GpuPyramid::turn(const Level& level) {
    if (!turn_)
        turn_.emplace(device_, "turn",
                      withOctaveStore("#define READS_STORE\n#define WRITES_STORE", embedded::turn_comp));
    turned_.layOut(level.size);
    frame_.words.bindImage(1, GL_READ_ONLY);
    turned_.words.bindImage(0, GL_READ_WRITE);
    turn_->set("source", frame_.octaves[level.octave]);
    turn_->set("target", turned_.octaves[0]);
    turn_->set("origin", splitOrigin(level.sampling));
    turn_->set("across", {level.sampling.cosine, level.sampling.sine});
    turn_->set("reach", level.sampling.reach);
    turn_->dispatchEach(turned_.octaves[1][0]);
    makeOctaves(turned_, nullptr);
}

void GpuPyramid::prepare(Frame& frame, const ScanPlan& plan) {
    load(frame);
    if (plan.turned) turn(*plan.turned);
}

const gpu::Texture& GpuPyramid::draw(const Atlas& atlas, const ScanPlan& plan, int stride) {
    const Store& store = plan.turned ? turned_ : frame_;
    std::vector<PyramidPatch> patches;
    for (const auto& [tile, pixels] : atlas.tiles) {
        const Level& level = plan.levels[tile.level];
        const Size texels{divideRoundingUp(pixels.width, 4), pixels.height};
        for (int y = 0; y < texels.height; y += kPatchTexels.height) {
            for (int x = 0; x < texels.width; x += kPatchTexels.width) {
                const Rect part = clipped({x, y, kPatchTexels.width, kPatchTexels.height}, texels);
                const int left = pixels.x / 4 + x;
                patches.push_back(
                    {{left, pixels.y + y, left + part.width, pixels.y + y + part.height},
                     store.octaves[level.octave],
                     splitOrigin(level.sampling.from(tile.windows.x * stride + 4 * x, tile.windows.y * stride + y)),
                     {level.sampling.cosine}});
            }
        }
    }
    atlas_.reserve({atlas.size.width / 4, atlas.size.height});
    patches_.bind(0, patches);
    store.words.bindImage(1, GL_READ_ONLY);
    atlas_.bindImage(0, GL_WRITE_ONLY);
    draw_.set("patchCount", countOf(patches));
    draw_.dispatch(countOf(patches));
    return atlas_;
}

}  // namespace rankface::gl
