#include <fmt/core.h>

#include "detector/gl/gpu_steps.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace gl {
namespace {

/// Everything of the engine that holds OpenGL objects. The context must be current. After `gpu::OutOfMemory`, it can
/// only be destroyed.
class EngineObjects {
public:
    EngineObjects(const std::shared_ptr<gpu::Device>& device, const Shapes& shapes, int atlasHalvings)
        : device_(device),
          shapes_(shapes),
          atlasHalvings_(atlasHalvings),
          pyramid_(std::make_shared<GpuPyramid>(*device)) {}

    Ticket submit(Frame& frame, Job job) {
        Flight flight{.frame = &frame, .job = std::move(job), .recording = takeRecording()};
        if (frame.size().area() > 0 && !flight.job.queries.empty()) record(flight);
        return flights_.add(std::move(flight));
    }

    /// Returns nothing if the job exceeds the device's limits.
    std::optional<Result> collect(Ticket ticket) {
        Flight flight = flights_.take(ticket);
        std::optional<Result> result;
        while (flight.recorded && !result) {
            const StepTimes times = flight.recording->finish();
            result = resultOf(flight);
            if (result) {
                result->times += times;
            } else {
                record(flight);
            }
        }
        spare_.push_back(std::move(flight.recording));
        return result;
    }

private:
    struct Flight {
        Frame* frame;
        Job job;
        std::unique_ptr<Recording> recording{};
        bool recorded = false;
        std::vector<GpuScanner::Pending> scans{};  ///< For each area, if a cascade runs alone.
        GpuSteps::Pending steps{};                 ///< For a model with networks.
    };

    std::unique_ptr<Recording> takeRecording() {
        if (spare_.empty()) return std::make_unique<Recording>(*device_);
        std::unique_ptr<Recording> recording = std::move(spare_.back());
        spare_.pop_back();
        return recording;
    }

    GpuScanner& scannerOf(const MethodPtr& method) {
        if (!scanners_.contains(method))
            scanners_.try_emplace(method, Cascade(method->classifier), device_, pyramid_, atlasHalvings_);
        return scanners_.at(method);
    }

    GpuSteps& stepsOf(const Job& job) {
        if (!shaders_) shaders_.emplace(*device_, shapes_);
        GpuScanner* scanner = job.method->cascade ? &scannerOf(job.method) : nullptr;
        return steps_.try_emplace({job.method, job.steps.size()}, job, *shaders_, *pyramid_, scanner).first->second;
    }

    void record(Flight& flight) {
        const Job& job = flight.job;
        Frame& frame = toner_(*flight.frame, *job.method);
        Recording& recording = *flight.recording;
        recording.begin(job.timed);
        flight.scans.clear();
        if (job.method->verifier) {
            flight.recorded = stepsOf(job).record(frame, job, recording, flight.steps);
        } else {
            flight.recorded = true;
            for (const Query& query : job.queries) {
                for (const Area& area : query.areas)
                    flight.scans.push_back(scannerOf(job.method).record(frame, area.scan, recording));
            }
        }
        if (flight.recorded) recording.readBack.submit();
    }

    /// Returns nothing if a list has overflowed. The job must then be recorded again, and gets a longer list.
    std::optional<Result> resultOf(Flight& flight) {
        const Job& job = flight.job;
        const gpu::ReadBack& readBack = flight.recording->readBack;
        if (job.method->verifier) return stepsOf(job).resultOf(job, readBack, flight.steps);
        auto scan = flight.scans.begin();
        bool overflowed = false;
        Result result =
            resultOfCascade(job, /*withOptionalQueries=*/true, [&](const Area& /*area*/, StepTimes* /*times*/) {
                std::optional<std::vector<Window>> windows = scannerOf(job.method).windowsOf(*scan++, readBack);
                overflowed = overflowed || !windows;
                return std::move(windows).value_or(std::vector<Window>());
            });
        return overflowed ? std::nullopt : std::optional(std::move(result));
    }

    std::shared_ptr<gpu::Device> device_;
    Shapes shapes_;
    int atlasHalvings_;
    std::shared_ptr<GpuPyramid> pyramid_;
    Toner toner_;
    std::map<MethodPtr, GpuScanner> scanners_;
    std::optional<StepShaders> shaders_;
    std::map<std::pair<MethodPtr, std::size_t>, GpuSteps> steps_;
    InFlight<Flight> flights_;
    std::vector<std::unique_ptr<Recording>> spare_;  ///< They are reused, so that a frame need not allocate.
};

/// OpenGL leaves a context undefined once it has run out of memory. So this engine then opens a new one, and starts its
/// jobs again there with smaller atlases. If the driver refuses a shader, it starts them again with plain ones.
class GpuEngine final : public Engine {
public:
    GpuEngine(std::shared_ptr<gpu::Device> device, int threads, OnWarning onWarning)
        : device_(std::move(device)), objects_(makeObjects()), threads_(threads), onWarning_(std::move(onWarning)) {}

    Ticket submit(Frame& frame, Job job) override {
        Flight flight{.frame = &frame, .job = std::move(job)};
        withRetries(flight, [&] { start(flight); });
        return flights_.add(std::move(flight));
    }

    Result collect(Ticket ticket) override {
        Flight flight = flights_.take(ticket);
        std::optional<Result> result;
        withRetries(flight, [&] {
            if (flight.generation != generation_) start(flight);
            if (flight.ticket) result = objects_->collect(*flight.ticket);
        });
        if (result) return std::move(*result);
        if (!cpu_) cpu_ = makeCpuEngine(threads_);
        return cpu_->run(*flight.frame, flight.job);
    }

    [[nodiscard]] std::string description() const override {
        return fmt::format("gpu ({}{}{})", device_->renderer(), device_->isEs() ? ", OpenGL ES" : "",
                           device_->isSoftware() ? ", a software renderer" : "");
    }
    [[nodiscard]] std::shared_ptr<gpu::Device> device() const override { return device_; }

private:
    /// By then an atlas has a 256th of its first area, and halving it again would not help.
    static constexpr int kMostRestarts = 4;

    struct Flight {
        Frame* frame;
        Job job;
        std::optional<Ticket> ticket{};  ///< That of `objects_`. A job without one is left to the CPU.
        int generation = 0;              ///< If the engine's is later, the objects that knew the job are gone.
    };

    [[nodiscard]] gpu::DeviceOwned<EngineObjects> makeObjects() const {
        const Shapes shapes = isPlain_ ? plainShapesFor(*device_) : shapesFor(*device_);
        return gpu::makeOnDevice<EngineObjects>(device_, device_, shapes, restarts_);
    }

    void start(Flight& flight) {
        flight.generation = generation_;
        flight.ticket.reset();
        const bool isLeftToTheCpu = restarts_ > kMostRestarts && flight.job.method->verifier;
        if (isLeftToTheCpu) return;
        if (!objects_) objects_ = makeObjects();
        flight.ticket = objects_->submit(*flight.frame, flight.job);
    }

    void restart() {
        ++restarts_;
        ++generation_;
        objects_.reset();
        device_ = std::make_shared<gpu::Device>(device_->options());
    }

    /// Calls `work` with the context current, and again with each new context until its memory suffices, or with plain
    /// shaders.
    template <typename Work>
    void withRetries(const Flight& flight, const Work& work) {
        while (true) {
            try {
                const gpu::CurrentContext current(*device_);
                return work();
            } catch (const gpu::OutOfMemory&) {
                restart();
                // A picture that was preprocessed on the GPU is lost with its context. Only the caller can make it
                // again.
                const bool isFrameLost = flight.frame->original().resident() != nullptr;
                if (isFrameLost || (restarts_ > kMostRestarts && !flight.job.method->verifier)) throw;
            } catch (const gpu::ShaderRefused& refusal) {
                if (isPlain_ || !flight.job.method->verifier) throw;
                isPlain_ = true;
                ++generation_;
                objects_.reset();
                if (onWarning_) onWarning_(fmt::format("{}; trying plainer shaders, which are slower", refusal.what()));
            }
        }
    }

    int restarts_ = 0;
    int generation_ = 0;  ///< Counts how often the objects have been replaced.
    bool isPlain_ = false;
    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<EngineObjects> objects_;  ///< Null from a restart until the next job.
    InFlight<Flight> flights_;
    int threads_;
    OnWarning onWarning_;
    std::unique_ptr<Engine> cpu_;
};

}  // namespace
}  // namespace gl

std::unique_ptr<Engine> makeGpuEngine(std::shared_ptr<gpu::Device> device, int threads, OnWarning onWarning) {
    return std::make_unique<gl::GpuEngine>(std::move(device), threads, std::move(onWarning));
}

}  // namespace rankface
