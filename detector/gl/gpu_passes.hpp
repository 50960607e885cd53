#pragma once

#include <map>

#include "detector/gl/atlas.hpp"
#include "detector/gl/shader_groups.hpp"
#include "gpu/program.hpp"
#include "gpu/read_back.hpp"

namespace rankface::gl {

/// An entry of a pass's list, in atlas pixels.
struct ListedWindow {
    int y = 0;
    int x = 0;
    Score score = 0;

    auto operator<=>(const ListedWindow&) const = default;
};

/// What one stage saw of one window. The layout is that of `probe()` in pass.comp.
struct Probe {
    int x;
    int y;
    int outcome;
    Score prediction;
    int column;  ///< Of the grid's first block, in its slice.
    int row;
    int slice;
    int : 32;
    std::array<std::array<int, 4>, 4> values;
};

/// Runs the groups of a cascade as passes over the sums of an atlas. Nothing is read back between passes.
class GpuPasses {
public:
    GpuPasses(const gpu::Device& device, const Cascade& cascade, const ConvolutionPlan& plan);

    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

    /// Empties the lists. Without `cutoff`, every window goes through every stage, with the same result.
    void begin(const Atlas& atlas, bool cutoff);
    /// The sums must be bound, and the passes run in order.
    void run(int pass);
    void runAll() {
        for (int pass = 0; pass < std::ssize(groups_); ++pass) run(pass);
    }

    /// Where the outcome of an atlas lies in a `ReadBack`.
    struct Places {
        std::array<gpu::ReadBack::Place, 3> counters{};
        gpu::ReadBack::Place accepted = 0;
        int capacity = 0;
    };
    /// Copies the counts, and up to `capacity` of the accepted windows.
    Places copyOutcome(gpu::ReadBack& readBack, int capacity) const;
    /// How many windows each pass handed on. The last figure is the accepted windows, which may exceed the capacity.
    [[nodiscard]] std::vector<int> survivorCounts(const gpu::ReadBack& readBack, const Places& places) const;
    [[nodiscard]] std::vector<ListedWindow> accepted(const gpu::ReadBack& readBack, const Places& places) const;
    /// Runs a shader with an invocation for each accepted window. It gets their buffer as its storage block 1.
    void dispatchOverAccepted(const gpu::Program& program) const;

    // For validation. Each of these waits for the GPU.
    [[nodiscard]] std::vector<ListedWindow> readAccepted() const;
    /// How many windows each pass handed on; the last figure is the accepted windows.
    [[nodiscard]] std::vector<int> survivorCounts() const;
    /// The list that `pass`, the last one run, made for the next.
    [[nodiscard]] std::vector<ListedWindow> readSurvivors(int pass) const;
    /// Runs the shader that holds `stage`, with its probe compiled in, over every window. Call it after the first
    /// pass has run without cutoff, which lists them all.
    std::vector<Probe> probe(int stage);

private:
    const gpu::Program& programFor(int pass, bool probing);
    void dispatch(const gpu::Program& program, int pass, const Group& group);
    void reset(std::array<const gpu::Buffer*, 3> lists) const;
    /// The byte offset of one of the current atlas's counters. It is the same in each of the buffers.
    [[nodiscard]] std::size_t counterOffset(int counter) const;
    [[nodiscard]] int readCount(const gpu::Buffer& list, int counter) const;
    [[nodiscard]] std::vector<ListedWindow> readList(const gpu::Buffer& list, int counter) const;

    const gpu::Device& device_;
    const Cascade& cascade_;
    const ConvolutionPlan& plan_;
    std::vector<Group> groups_;
    std::map<std::pair<int, bool>, gpu::Program> programs_;
    gpu::Texture table_{GL_TEXTURE_2D, GL_R32I};
    gpu::Program reset_;
    gpu::Table areas_;
    /// As window_list.glsl describes them. A pass reads one of the first two, and writes the other.
    std::array<gpu::Buffer, 2> lists_;
    gpu::Buffer accepted_;
    gpu::Buffer probes_;
    int firstCounter_ = 0;
    std::vector<std::array<std::int32_t, 4>> areaList_;
    int windowCount_ = 0;
    bool cutoff_ = true;
};

}  // namespace rankface::gl
