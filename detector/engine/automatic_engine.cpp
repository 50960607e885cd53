#include "detector/engine/automatic_engine.hpp"

#include <fmt/core.h>

#include <bit>

namespace rankface {

AutomaticEngine::AutomaticEngine(const PipelineOptions& options, DevicePolicy policy)
    : options_(options.detector),
      policy_(std::move(policy)),
      mayFallBack_(options_.backend == BackendKind::automatic || options.alwaysFallBack || gpu::isForkOfGpuUser()) {
    if (!policy_.open) policy_.open = [number = options_.gpu](BackendKind kind) { return openDevice(kind, number); };
    if (options_.backend == BackendKind::gpu) {
        try {
            gpu_ = makeGpuEngine(policy_.open(BackendKind::gpu), options_.threads);
            return;
        } catch (const Error& error) {
            if (!mayFallBack_) throw;
            if (options_.onWarning) options_.onWarning(fmt::format("{}; going on with the CPU", error.what()));
        }
    }
    cpu_ = (options_.backend == BackendKind::reference ? makeReferenceEngine : makeCpuEngine)(options_.threads);
    if (options_.backend == BackendKind::automatic)
        choice_ = policy_.rules ? BackendChoice(*policy_.rules) : BackendChoice();
}

void AutomaticEngine::withFallback(const std::function<void()>& work) {
    const bool onGpu = gpu_ != nullptr;
    try {
        work();
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        if (!onGpu || !mayFallBack_) throw;
        gpu_.reset();
        if (!cpu_) cpu_ = makeCpuEngine(options_.threads);
        work();
        // The work has succeeded on the CPU, so the fault was the GPU's and not the input's.
        if (options_.onWarning) options_.onWarning(fmt::format("{}; going on with the CPU", error.what()));
    }
}

void AutomaticEngine::start(Flight& flight) {
    flight.engine = gpu_ ? gpu_ : cpu_;
    flight.ticket = flight.engine->submit(*flight.frame, flight.job);
}

Ticket AutomaticEngine::submit(Frame& frame, Job job) {
    Flight flight{&frame, std::move(job)};
    withFallback([&] { start(flight); });
    return flights_.add(std::move(flight));
}

Result AutomaticEngine::collect(Ticket ticket) {
    Flight flight = flights_.take(ticket);
    const Stopwatch watch;
    Result result;
    withFallback([&] {
        if (!gpu_ && flight.engine != cpu_) start(flight);  // The GPU has been given up since.
        result = flight.engine->collect(flight.ticket);
    });
    if (choice_) considerGpu(flight, watch.milliseconds());
    return result;
}

void AutomaticEngine::considerGpu(const Flight& flight, double milliseconds) try {
    const Job& job = flight.job;
    // Only a search of the whole frame says anything about the two.
    if (job.queries.empty() || job.queries.front().optional || job.queries.front().areas.empty()) return;
    if (!trial_ && !choice_->isDueAfter(milliseconds)) return;
    std::optional<bool> gpuWon;
    if (!trial_) {
        const std::shared_ptr<gpu::Device> device = policy_.open(BackendKind::automatic);
        if (!device) return choice_.reset();
        gpuWon = choice_->recall(
            fmt::format("{} {} {} {} {} {} {}", device->renderer(), device->version(), cpu_->description(),
                        job.method->classifier.name, job.method->verifier ? static_cast<int>(options_.preset) : -1,
                        options_.angles.size(), std::bit_width(static_cast<std::uint64_t>(job.frame.area()))));
        if (gpuWon.value_or(true)) trial_ = makeGpuEngine(device, options_.threads);
    }
    if (!gpuWon) {
        // Without a threshold, whatever passes the steps is compared, and not only the faces.
        Job whole = job.only(0);
        whole.wantsAll = true;
        Frame frame(flight.frame->octaves().at(0));
        Stopwatch watch;
        const Result onCpu = cpu_->run(frame, whole);
        const double cpuMilliseconds = watch.lap();
        const Result onGpu = trial_->run(frame, whole);
        gpuWon = onGpu.answers != onCpu.answers || onGpu.counts != onCpu.counts ? choice_->decide(false)
                 : onCpu.answers.front() == std::vector<Face>()                 ? choice_->passOver()
                                                                : choice_->compare(cpuMilliseconds, watch.lap());
    }
    if (!gpuWon) return;
    if (*gpuWon) gpu_ = trial_;
    trial_.reset();
    choice_.reset();
} catch (const Error&) {
    // An error in the trial decides it for the CPU.
    trial_.reset();
    choice_.reset();
}

}  // namespace rankface
