#pragma once

#include "detector/engine.hpp"
#include "detector/gl/candidate_list.hpp"
#include "detector/gl/gpu_scanner.hpp"
#include "nn/gl/gl_executor.hpp"

namespace rankface::gl {

/// The shaders that take candidates from the proposers through the steps, and the memory that all methods share.
/// Make, use and destroy it with the device's context current.
struct StepShaders {
    /// Throws an `Error` if a shader does not compile.
    explicit StepShaders(const gpu::Device& device);

    std::int64_t mostBytes;  ///< In one buffer.
    gpu::Program collectWindows;
    gpu::Program collectCells;
    gpu::Program sampleTiles;
    gpu::Program samplePatches;
    gpu::Program correct;
    gpu::Program suppress;
    gpu::Program keep;
    nn::gl::Workspace workspace;
    std::map<const PatchNetwork*, nn::gl::Executor> executors;
    gpu::Table atlasTiles;
    gpu::Table cellTiles;
    gpu::Buffer tileCount;
};

/// What the GPU leaves for one job in flight, and where its parts lie.
struct JobOutput {
    explicit JobOutput(const gpu::Device& device) : timer(device) {}

    gpu::ReadBack readBack;
    GpuTimer timer;
    StepTimes times;
    /// For each list: its header, which for the last list is followed by its entries; and the capacity that it had.
    std::vector<std::pair<gpu::ReadBack::Place, int>> lists;
    gpu::ReadBack::Place landmarks = 0;
};

/// Records all the commands of a job at once, so that the CPU waits only for its result. It has the lists of candidates
/// for one sequence of steps, whose capacities follow what frames turn out to need. The context must be current.
class GpuSteps {
public:
    /// `scanner` may be null if the jobs scan no cascade. All of these must outlive it.
    GpuSteps(const Job& job, StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner);

    /// False, having recorded nothing, if the job needs more than the device has.
    bool record(Frame& frame, const Job& job, JobOutput& output);
    /// For an output that has been read back. Nothing if a list overflowed or had too few rounds of suppression. It has
    /// more when the job is recorded again.
    std::optional<Result> resultOf(const Job& job, const JobOutput& output);

private:
    /// Where a step's candidates are, by the numbers of the lists.
    struct Wiring {
        std::size_t before;
        std::size_t after;  ///< The same list, unless the step drops candidates.
    };

    void collectWindows(const Job& job, const Area& area, const Atlas& atlas);
    void collectCells(Frame& frame, const Area& area, int slider, const SlidingProposer& proposer);
    void suppress(const CandidateList& list, Score least) const;
    void keep(const CandidateList& from, const CandidateList& to, std::array<Score, 2> scores, bool suppressed) const;
    /// Returns the network's result for each candidate of a list.
    const gpu::Buffer& runOnPatches(Frame& frame, const PatchNetwork& network, const CandidateList& list,
                                    bool mirrored);
    void describeResult(const gpu::Program& program, const FaceNetwork& network, const gpu::Buffer& result) const;
    [[nodiscard]] const nn::gl::Executor& executorOf(const PatchNetwork& network) const;
    /// The bytes of one pixel of a network's result.
    [[nodiscard]] std::size_t resultBytes(const PatchNetwork& network) const;
    [[nodiscard]] bool fitsDevice(const Job& job) const;

    StepShaders& shaders_;
    GpuPyramid& pyramid_;
    GpuScanner* scanner_;
    /// The proposals; those that are left of them, with the seeds; one more for each step that drops candidates; and if
    /// a step accepts any, one for those and for all that pass the last step.
    std::vector<CandidateList> lists_;
    std::vector<Wiring> wiring_;
    std::vector<std::pair<int, int>> lastThatFitted_;  ///< The capacity and the rounds of each list.
};

}  // namespace rankface::gl
