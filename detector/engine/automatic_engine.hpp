#pragma once

#include "detector/engine/backend_choice.hpp"
#include "detector/engine/engine.hpp"
#include "detector/search/options.hpp"

namespace rankface {

/// How a search gets its GPU. Tests replace these.
struct DevicePolicy {
    /// Gives the GPU to use, or null for the CPU. Unset: the one that the options name.
    std::function<std::shared_ptr<gpu::Device>(BackendKind)> open{};
    std::optional<BackendChoice::Rules> rules{};  ///< Unset: the usual ones.
};

/// The engine that the options ask for, around one for the CPU and one for the GPU. With `BackendKind::automatic` it
/// starts on the CPU, and in a long job moves to a GPU that gives the same faces sooner. If the GPU fails and the
/// options allow it, the job is done again on the CPU, as all later ones are.
class AutomaticEngine final : public Engine {
public:
    /// Throws an `Error` if a GPU was demanded and cannot be had.
    AutomaticEngine(const PipelineOptions& options, DevicePolicy policy);

    Ticket submit(Frame& frame, Job job) override;
    Result collect(Ticket ticket) override;
    [[nodiscard]] std::string description() const override { return (gpu_ ? gpu_ : cpu_)->description(); }
    [[nodiscard]] std::shared_ptr<gpu::Device> device() const override { return gpu_ ? gpu_->device() : nullptr; }

    /// Runs `work`, which uses `device()`. If it throws an `Error` and the options allow it, gives up the GPU and runs
    /// it again.
    void withFallback(const std::function<void()>& work);

private:
    [[nodiscard]] bool mayFallBackAfter(const Error& error) const;
    struct Flight {
        Frame* frame;
        Job job;
        std::shared_ptr<Engine> engine{};
        Ticket ticket{};
    };

    void start(Flight& flight);
    /// Counts a job that the CPU has just done, and tries the GPU on it when that is due.
    void considerGpu(const Flight& flight, double milliseconds);
    /// Names the driver and the kind of work, under which the outcome of a trial is remembered.
    [[nodiscard]] std::string trialKey(const gpu::Device& device, const Job& job) const;
    /// Runs a job on both. Returns whether the GPU has won, once that is clear.
    std::optional<bool> compareOn(const Flight& flight, BackendChoice& choice);
    void endTrial();

    DetectorOptions options_;
    DevicePolicy policy_;
    bool mayFallBack_;
    std::shared_ptr<Engine> cpu_;
    std::shared_ptr<Engine> gpu_;    ///< Set while it is the one in use.
    std::shared_ptr<Engine> trial_;  ///< The GPU's engine, while it is being compared with the CPU's.
    std::optional<BackendChoice> choice_;
    InFlight<Flight> flights_;
};

}  // namespace rankface
