#include "detector/engine/automatic_engine.hpp"

#include <fmt/core.h>

#include <bit>

#include "gpu/errors.hpp"

namespace rankface {

AutomaticEngine::AutomaticEngine(const PipelineOptions& options, DevicePolicy policy)
    : options_(options.detector),
      policy_(std::move(policy)),
      mayFallBack_(options_.backend == BackendKind::automatic || options.alwaysFallBack || gpu::isForkOfGpuUser()) {
    if (!policy_.open) policy_.open = [number = options_.gpu](BackendKind kind) { return openDevice(kind, number); };
    if (options_.backend == BackendKind::gpu) {
        try {
            gpu_ = makeGpuEngine(policy_.open(BackendKind::gpu), options_.threads, options_.onWarning);
            return;
        } catch (const Error& error) {
            if (!mayFallBackAfter(error)) throw;
            if (options_.onWarning) options_.onWarning(fmt::format("{}; going on with the CPU", error.what()));
        }
    }
    const bool isReference = options_.backend == BackendKind::reference;
    cpu_ = isReference ? makeReferenceEngine(options_.threads) : makeCpuEngine(options_.threads);
    if (options_.backend == BackendKind::automatic)
        choice_ = policy_.rules ? BackendChoice(*policy_.rules) : BackendChoice();
}

bool AutomaticEngine::mayFallBackAfter(const Error& error) const {
    return mayFallBack_ || dynamic_cast<const gpu::ShaderRefused*>(&error) != nullptr;
}

void AutomaticEngine::withFallback(const std::function<void()>& work) {
    const bool onGpu = gpu_ != nullptr;
    try {
        work();
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        if (!onGpu || !mayFallBackAfter(error)) throw;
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
    considerGpu(flight, watch.milliseconds());
    return result;
}

std::string AutomaticEngine::trialKey(const gpu::Device& device, const Job& job) const {
    const int preset = job.method->verifier ? static_cast<int>(options_.preset) : -1;
    const auto logOfPixels = std::bit_width(static_cast<std::uint64_t>(job.frame.area()));
    return fmt::format("{} {} {} {} {} {} {}", device.renderer(), device.version(), cpu_->description(),
                       job.method->classifier.name, preset, options_.angles.size(), logOfPixels);
}

std::optional<bool> AutomaticEngine::compareOn(const Flight& flight, BackendChoice& choice) {
    // Without a threshold, whatever passes the steps is compared, and not only the faces.
    Job whole = flight.job.only(0);
    whole.wantsAll = true;
    // A new frame, of which neither engine has made anything yet.
    Frame frame(flight.frame->octaves().at(0));
    if (const Picture* colours = flight.frame->colours()) frame.reset(*colours);
    Stopwatch watch;
    const Result onCpu = cpu_->run(frame, whole);
    const double cpuMilliseconds = watch.lap();
    const Result onGpu = trial_->run(frame, whole);
    const double gpuMilliseconds = watch.lap();

    if (onGpu.answers != onCpu.answers || onGpu.counts != onCpu.counts) return choice.decide(/*gpuWon=*/false);
    if (onCpu.answers.front() == std::vector<Face>()) return choice.passOver();
    return choice.compare(cpuMilliseconds, gpuMilliseconds);
}

void AutomaticEngine::endTrial() {
    trial_.reset();
    choice_.reset();
}

void AutomaticEngine::considerGpu(const Flight& flight, double milliseconds) try {
    const Job& job = flight.job;
    // A look near a known face is too little work to tell which is quicker.
    const bool isWholeFrame = !job.queries.empty() && !job.queries[0].optional && !job.queries[0].areas.empty();
    if (!choice_ || !isWholeFrame) return;
    BackendChoice& choice = *choice_;

    std::optional<bool> gpuWon;
    if (!trial_) {
        if (!choice.isDueAfter(milliseconds)) return;
        const std::shared_ptr<gpu::Device> device = policy_.open(BackendKind::automatic);
        if (!device) {
            endTrial();
            return;
        }
        gpuWon = choice.recall(trialKey(*device, job));
        const bool hasLostBefore = gpuWon && !*gpuWon;
        if (!hasLostBefore) trial_ = makeGpuEngine(device, options_.threads, options_.onWarning);
    }
    if (!gpuWon) gpuWon = compareOn(flight, choice);
    if (!gpuWon) return;
    if (*gpuWon) gpu_ = trial_;
    endTrial();
} catch (const Error&) {
    endTrial();  // An error in the trial decides it for the CPU.
}

}  // namespace rankface
