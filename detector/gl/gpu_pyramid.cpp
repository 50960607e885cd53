#include "detector/gl/gpu_pyramid.hpp"

#include <fmt/core.h>

#include "embedded/detector.hpp"

namespace rankface::gl {
namespace {

constexpr int kStoreBits = 10;
constexpr int kStoreSide = 1 << kStoreBits;
constexpr Size kPatchTexels{8, 64};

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

gpu::Program storeProgram(const gpu::Device& device, const char* name, std::string_view access, std::string_view body) {
    return {device, name,
            fmt::format("{}\nconst int STORE_BITS = {};\nconst int STORE_SIDE = {};\nconst int BEYOND_REACH = "
                        "{};\nconst int PATCH_COLUMNS = {};\n{}\n{}",
                        access, kStoreBits, kStoreSide, kBeyondReach, kPatchTexels.width, embedded::octave_store_glsl,
                        body)};
}

void GpuPyramid::Store::layOut(Size picture) {
    octaves.clear();
    ready = 0;
    serial = 0;
    int wordCount = 0;
    // A small window with padding can still fit a level of an octave that has shrunk to one pixel.
    for (int spare = 4; spare > 0; picture = halved(picture)) {
        const int wordsPerRow = ResidentGrey::pitchFor(picture.width) / 4;
        octaves.push_back({wordCount, wordsPerRow, picture.width, picture.height});
        wordCount += wordsPerRow * picture.height;
        if (picture.area() == 1) --spare;
    }
    const int rows = divideRoundingUp(wordCount, kStoreSide);
    words.reserve({kStoreSide, std::min(rows, kStoreSide), divideRoundingUp(rows, kStoreSide)});
}

void GpuPyramid::Store::writeFirstOctave(std::uintptr_t source) const {
    const int total = octaves[1][0];
    for (int done = 0; done < total;) {
        const int row = done / kStoreSide;
        const int wholeRows = std::min((total - done) / kStoreSide, kStoreSide - row % kStoreSide);
        const gpu::TextureShape box{wholeRows > 0 ? kStoreSide : total - done, std::max(wholeRows, 1)};
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes buffer offsets as pointers
        const void* next = reinterpret_cast<const void*>(source + std::size_t{4} * done);
        words.write(row % kStoreSide, row / kStoreSide, box, GL_RED_INTEGER, GL_UNSIGNED_INT, next);
        done += box.width * box.height;
    }
}

GpuPyramid::GpuPyramid(const gpu::Device& device)
    : device_(device),
      halve_(storeProgram(device, "halve", "#define WRITES_STORE", embedded::halve_comp)),
      draw_(storeProgram(device, "pyramid", "#define READS_STORE", embedded::pyramid_comp)) {}

void GpuPyramid::upload(GreyView picture, Store& store) {
    store.layOut(picture.size());
    if (picture.width % 4 != 0 || picture.pitch != picture.width ||
        reinterpret_cast<std::uintptr_t>(picture.pixels) % 4 != 0) {
        staging_.resize({ResidentGrey::pitchFor(picture.width), picture.height});
        for (int y = 0; y < picture.height; ++y) std::copy_n(picture.row(y), picture.width, staging_.view().row(y));
        picture = staging_;
    }
    store.writeFirstOctave(reinterpret_cast<std::uintptr_t>(picture.pixels));
}

void GpuPyramid::applyTone(const ToneCurve& tone) {
    if (!tone_) tone_ = storeProgram(device_, "tone", "#define WRITES_STORE", embedded::tone_comp);
    const int wordCount = frame_.octaves[1][0];
    frame_.words.bindImage(0, GL_READ_WRITE);
    toneLines_.bind(0, tone.lines);
    tone_->set("lineCount", countOf(tone.lines));
    tone_->set("wordCount", wordCount);
    tone_->dispatchEach(wordCount);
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
        frame_.writeFirstOctave(0);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    } else {
        upload(original.octaves().at(0), frame_);
    }
    if (frame.tone() != nullptr) applyTone(*frame.tone());
    frame_.serial = frame.serial();
}

void GpuPyramid::uploadUpcoming(Frame& frame) {
    const std::optional<Frame::Upcoming>& next = frame.original().upcoming();
    if (!next || next->serial == upcoming_.serial || next->picture.size().area() == 0) return;
    glFlush();  // So that the GPU works on this frame meanwhile.
    upload(next->picture, upcoming_);
    upcoming_.serial = next->serial;
}

void GpuPyramid::bindOctaves(Frame& frame) {
    load(frame);
    const auto last =
        std::ranges::find_if(frame_.octaves, [](const Octave& octave) { return octave[2] * octave[3] == 1; });
    halveUpTo(frame_, static_cast<int>(last - frame_.octaves.begin()));
    frame_.words.bindImage(1, GL_READ_ONLY);
}

void GpuPyramid::halveUpTo(Store& store, int octave) const {
    store.words.bindImage(0, GL_READ_WRITE);
    for (; store.ready < octave; ++store.ready) {
        const Octave& target = store.octaves.at(static_cast<std::size_t>(store.ready) + 1);
        halve_.set("source", store.octaves[store.ready]);
        halve_.set("target", target);
        halve_.dispatchEach(std::int64_t{target[1]} * target[3]);
    }
}

void GpuPyramid::turn(const Level& level) {
    if (!turn_) turn_ = storeProgram(device_, "turn", "#define READS_STORE\n#define WRITES_STORE", embedded::turn_comp);
    halveUpTo(frame_, level.octave);
    turned_.layOut(level.size);
    frame_.words.bindImage(1, GL_READ_ONLY);
    turned_.words.bindImage(0, GL_READ_WRITE);
    turn_->set("source", frame_.octaves[level.octave]);
    turn_->set("target", turned_.octaves[0]);
    turn_->set("origin", splitOrigin(level.sampling));
    turn_->set("across", {level.sampling.cosine, level.sampling.sine});
    turn_->set("reach", level.sampling.reach);
    turn_->dispatchEach(turned_.octaves[1][0]);
}

void GpuPyramid::prepare(Frame& frame, const ScanPlan& plan) {
    load(frame);
    if (plan.turned) turn(*plan.turned);
    halveUpTo(plan.turned ? turned_ : frame_, plan.levels.back().octave);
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
