#pragma once

#include "detector/engine/engine.hpp"
#include "detector/gl/gpu_proposers.hpp"

namespace rankface::gl {

/// Records all the commands of a job at once, so that the CPU waits only for its result. It serves one sequence of
/// steps, and its lists grow to what frames turn out to need. The context must be current.
class GpuSteps {
public:
    /// Where the parts of a job's result lie in its read-back.
    struct Pending {
        gpu::ReadBack::Place header = 0;
        gpu::ReadBack::Place entries = 0;
        gpu::ReadBack::Place landmarks = 0;
        bool isTooLarge = false;  ///< The device has shown that it cannot do the job.
    };

    /// `scanner` may be null if the jobs scan no cascade. All of these must outlive it.
    GpuSteps(const Job& job, StepShaders& shaders, GpuPyramid& pyramid, GpuScanner* scanner);

    /// Returns false if the job exceeds the device's limits. Throws `gpu::OutOfMemory`.
    bool record(Frame& frame, const Job& job, Recording& recording, Pending& pending);
    /// Takes a read-back that has finished. Returns nothing if a list has overflowed, and the job must then be recorded
    /// again. Throws an `Error` if the GPU's result cannot be right.
    std::optional<Result> resultOf(const Job& job, const gpu::ReadBack& readBack, Pending& pending);

private:
    /// Where a step's candidates are, by the numbers of the lists.
    struct Wiring {
        int before;
        int after;  ///< The same list, unless the step drops candidates.
    };

    [[nodiscard]] int lastList() const { return countOf(capacities_) - 1; }
    [[nodiscard]] bool fitsDevice(const Job& job) const;
    /// Returns where the last list's entries start in the buffer.
    std::size_t resetLists(const std::vector<Candidate>& seeds);
    /// Non-maximum suppression, which drops the duplicates in a list and moves the rest.
    void suppress(int from, int to, Score least, std::optional<Score> acceptAbove) const;
    /// Its second half alone. Unless the duplicates have been found, by `findsDuplicates` or before, it drops none of
    /// them.
    void move(int from, int to, Score least, std::optional<Score> acceptAbove, bool findsDuplicates) const;
    void runSteps(const Job& job, Recording& recording) const;
    /// How many of a list's candidates one dispatch takes.
    [[nodiscard]] int batchSize(const PatchNetwork& network, int list) const;
    [[nodiscard]] const gpu::Program& prepareForList(const PatchNetwork& network, int list) const;
    void runOnList(const gpu::Program& program, const PatchNetwork& network, int list) const;

    StepShaders& shaders_;
    GpuPyramid& pyramid_;
    GpuProposers proposers_;
    /// The capacity of each list. List 0 has the proposals. List 1 has those that NMS keeps, and the seeds. Each step
    /// that drops candidates adds a list. If any step accepts candidates early, a last list collects all that are
    /// accepted.
    std::vector<int> capacities_;
    std::vector<int> lastThatFitted_;
    std::vector<Wiring> wiring_;
};

}  // namespace rankface::gl
