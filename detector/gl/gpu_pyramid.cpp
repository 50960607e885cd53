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
        "const int PATCH_COLUMNS = {};\n{}\n{}",
        access, kStoreBits, kStoreSide, kBeyondReach, kPatchTexels.width, embedded::octave_store_glsl, body);
}

void GpuPyramid::Store::layOut(std::initializer_list<Size> planeSizes) {
    // A small window with padding can still fit a level of an octave that has shrunk to one pixel.
    constexpr int kSpareOctaves = 4;
    planes.clear();
    serial = 0;
    holdsChroma = false;
    int rows = 0;
    for (Size picture : planeSizes) {
        const auto halvings = std::bit_width(static_cast<unsigned>(std::max(picture.width, picture.height) - 1));
        Plane& plane = planes.emplace_back();
        int wordCount = rows * kStoreSide;
        for (int number = 0; number < static_cast<int>(halvings) + kSpareOctaves; ++number) {
            const int wordsPerRow = ResidentGrey::pitchFor(picture.width) / 4;
            plane.push_back({wordCount, wordsPerRow, picture.width, picture.height});
            wordCount += wordsPerRow * picture.height;
            picture = halved(picture);
        }
        rows = divideRoundingUp(wordCount, kStoreSide);
    }
    words.reserve({kStoreSide, std::min(rows, kStoreSide), divideRoundingUp(rows, kStoreSide)});
}

void GpuPyramid::Store::writeFirstOctave(const Plane& plane,
                                         const std::function<std::size_t(std::size_t, std::size_t)>& stage) const {
    const int firstWord = plane[0][0];
    const int total = plane[1][0] - firstWord;
    for (int done = 0; done < total;) {
        const int row = (firstWord + done) / kStoreSide;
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

void GpuPyramid::upload(GreyView pixels, const Plane& plane) {
    if (pixels.width % 4 != 0 || pixels.pitch != pixels.width) {
        staging_.resize({ResidentGrey::pitchFor(pixels.width), pixels.height});
        for (int y = 0; y < pixels.height; ++y) std::copy_n(pixels.row(y), pixels.width, staging_.view().row(y));
        pixels = staging_;
    }
    gpu::UploadRing& ring = device_.transfers().uploads;
    frame_.writeFirstOctave(plane, [&](std::size_t first, std::size_t count) {
        return ring.stage(std::as_bytes(std::span(pixels.pixels + first, count)), GL_PIXEL_UNPACK_BUFFER);
    });
}

void GpuPyramid::makeOctaves(const Store& store, std::span<const Plane> planes, const ToneCurve* tone) {
    // Tiles make the large octaves side by side, and one work group then makes all the small ones.
    constexpr int kTileSide = 64;
    constexpr int kTileHalvings = 4;
    constexpr int kOneTile = 1 << 28;
    const Plane& octaves = planes.front();
    const int halvings = countOf(octaves) - 1;
    const auto& [firstWord, wordsPerRow, width, height] = octaves.front();
    const int tileRows = divideRoundingUp(height, kTileSide);
    store.words.bindImage(0, GL_READ_WRITE);
    toneLines_.bind(0, tone != nullptr ? tone->lines : ToneCurve().lines);
    halve_.set("planeWords", planes.back()[0][0] - firstWord);
    halve_.set("lineCount", tone != nullptr ? countOf(tone->lines) : 0);
    halve_.set("source", octaves.front());
    halve_.set("tileSide", kTileSide);
    halve_.set("tileRows", tileRows);
    halve_.set("halvings", std::min(halvings, kTileHalvings));
    halve_.dispatchGrid(divideRoundingUp(width, kTileSide), tileRows * countOf(planes));
    if (halvings <= kTileHalvings) return;
    halve_.set("lineCount", 0);
    halve_.set("source", octaves[kTileHalvings]);
    halve_.set("tileSide", kOneTile);
    halve_.set("tileRows", 1);
    halve_.set("halvings", halvings - kTileHalvings);
    halve_.dispatchGrid(1, countOf(planes));
}

void GpuPyramid::load(Frame& frame) {
    if (frame.serial() == frame_.serial) return;
    Frame& original = frame.original();
    frame_.layOut({frame.size(), halved(frame.size()), halved(frame.size())});
    if (const ResidentGrey* resident = original.resident(); resident != nullptr && resident->device == &device_) {
        resident->buffer->bind(GL_PIXEL_UNPACK_BUFFER);
        frame_.writeFirstOctave(frame_.luma(), [](std::size_t first, std::size_t /*count*/) { return first; });
    } else {
        upload(original.octaves().at(0), frame_.luma());
    }
    makeOctaves(frame_, std::span(frame_.planes).first(1), frame.tone());
    frame_.serial = frame.serial();
}

bool GpuPyramid::writeChroma(Frame& frame, const Plane& blue, const Plane& red) {
    const ResidentGrey* resident = frame.original().resident();
    if (resident == nullptr || resident->device != &device_) {
        ChromaOctaves* chroma = frame.chroma();
        if (chroma == nullptr) return false;
        upload(chroma->front().at(0), blue);
        upload(chroma->back().at(0), red);
        return true;
    }
    if (resident->colours == nullptr) return false;
    if (!chromaOfColours_)
        chromaOfColours_.emplace(device_, "chroma", withOctaveStore("#define WRITES_STORE", embedded::chroma_comp));
    resident->colours->bindStorage(0);
    frame_.words.bindImage(0, GL_READ_WRITE);
    chromaOfColours_->set("size", {resident->size.width, resident->size.height});
    chromaOfColours_->set("blueOctave", blue.front());
    chromaOfColours_->set("redOctave", red.front());
    chromaOfColours_->dispatchEach(blue[1][0] - blue[0][0]);
    return true;
}

void GpuPyramid::loadChroma(Frame& frame, const gpu::Program& sampler) {
    const std::span planes = std::span(frame_.planes).subspan(1);
    if (!frame_.holdsChroma && writeChroma(frame, planes.front(), planes.back())) {
        makeOctaves(frame_, planes, nullptr);
        frame_.holdsChroma = true;
    }
    sampler.set("hasChroma", frame_.holdsChroma ? 1 : 0);
    sampler.set("firstBlueOctave", planes.front().front());
    sampler.set("firstRedOctave", planes.back().front());
}

void GpuPyramid::bindOctaves(const gpu::Program& program) const {
    frame_.words.bindSampler(0);
    program.set("firstOctave", frame_.luma().front());
}

void GpuPyramid::rotate(const Level& level) {
    if (!rotate_)
        rotate_.emplace(device_, "rotate",
                        withOctaveStore("#define READS_STORE\n#define WRITES_STORE", embedded::rotate_comp));
    rotated_.layOut({level.size});
    frame_.words.bindImage(1, GL_READ_ONLY);
    rotated_.words.bindImage(0, GL_READ_WRITE);
    rotate_->set("source", frame_.luma()[level.octave]);
    rotate_->set("target", rotated_.luma()[0]);
    rotate_->set("origin", splitOrigin(level.sampling));
    rotate_->set("across", {level.sampling.cosine, level.sampling.sine});
    rotate_->set("reach", level.sampling.reach);
    rotate_->dispatchEach(rotated_.luma()[1][0]);
    makeOctaves(rotated_, rotated_.planes, nullptr);
}

void GpuPyramid::prepare(Frame& frame, const ScanPlan& plan) {
    load(frame);
    if (plan.rotated) rotate(*plan.rotated);
}

const gpu::Texture& GpuPyramid::draw(const Atlas& atlas, const ScanPlan& plan, int stride) {
    const Store& store = plan.rotated ? rotated_ : frame_;
    std::vector<PyramidPatch> patches;
    for (const auto& [tile, pixels] : atlas.tiles) {
        const Level& level = plan.levels[tile.level];
        const Size texels{divideRoundingUp(pixels.width, 4), pixels.height};
        for (int y = 0; y < texels.height; y += kPatchTexels.height) {
            for (int x = 0; x < texels.width; x += kPatchTexels.width) {
                const Rect part = clipped({x, y, kPatchTexels.width, kPatchTexels.height}, texels);
                const int left = pixels.x / 4 + x;
                const int top = pixels.y + y;
                const Sampling sampling =
                    level.sampling.from(tile.windows.x * stride + 4 * x, tile.windows.y * stride + y);
                patches.push_back({.area = {left, top, left + part.width, top + part.height},
                                   .octave = store.luma()[level.octave],
                                   .origin = splitOrigin(sampling),
                                   .step = {level.sampling.cosine}});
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
