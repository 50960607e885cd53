#include <fmt/core.h>

#include "detector/gl/gpu_steps.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace gl {
namespace {

/// Everything of the engine that holds OpenGL objects. The context must be current.
class EngineObjects {
public:
    explicit EngineObjects(const std::shared_ptr<gpu::Device>& device)
        : device_(device), pyramid_(std::make_shared<GpuPyramid>(*device)) {}

    Ticket submit(Frame& frame, Job job) {
        Flight flight{&frame, std::move(job)};
        if (flight.job.method->verifier && frame.size().area() > 0 && !flight.job.queries.empty()) {
            flight.output = spare_.empty() ? std::make_unique<JobOutput>(*device_) : std::move(spare_.back());
            if (!spare_.empty()) spare_.pop_back();
            record(flight);
        }
        return flights_.add(std::move(flight));
    }

    /// `onCpu` does a job that the device has no memory for.
    Result collect(Ticket ticket, const std::function<Result(Frame&, const Job&)>& onCpu) {
        Flight flight = flights_.take(ticket);
        const Job& job = flight.job;
        if (!job.method->verifier) return scanAlone(scannerOf(job.method), *flight.frame, job);
        std::optional<Result> result;
        while (flight.recorded && !result) {
            flight.output->readBack.finish();
            flight.output->timer.finish();
            result = stepsOf(job).resultOf(job, *flight.output);
            if (!result) record(flight);
        }
        if (flight.output) spare_.push_back(std::move(flight.output));
        return result ? std::move(*result) : onCpu(*flight.frame, job);
    }

private:
    struct Flight {
        Frame* frame;
        Job job;
        std::unique_ptr<JobOutput> output{};
        bool recorded = false;
    };

    GpuScanner& scannerOf(const MethodPtr& method) {
        if (!scanners_.contains(method)) scanners_.try_emplace(method, Cascade(method->classifier), device_, pyramid_);
        return scanners_.at(method);
    }

    GpuSteps& stepsOf(const Job& job) {
        if (!shaders_) shaders_.emplace(*device_);
        GpuScanner* scanner = job.method->cascade ? &scannerOf(job.method) : nullptr;
        return steps_.try_emplace({job.method, job.steps.size()}, job, *shaders_, *pyramid_, scanner).first->second;
    }

    void record(Flight& flight) try {
        Frame& frame = toner_(*flight.frame, *flight.job.method);
        flight.output->times = {};
        flight.recorded = stepsOf(flight.job).record(frame, flight.job, *flight.output);
        if (flight.recorded) pyramid_->uploadUpcoming(frame);
    } catch (const gpu::OutOfMemory&) {
        flight.recorded = false;
    }

    std::shared_ptr<gpu::Device> device_;
    std::shared_ptr<GpuPyramid> pyramid_;
    Toner toner_;
    std::map<MethodPtr, GpuScanner> scanners_;
    std::optional<StepShaders> shaders_;
    std::map<std::pair<MethodPtr, std::size_t>, GpuSteps> steps_;
    InFlight<Flight> flights_;
    std::vector<std::unique_ptr<JobOutput>> spare_;  ///< So that a steady frame allocates nothing.
};

class GpuEngine final : public Engine {
public:
    GpuEngine(std::shared_ptr<gpu::Device> device, int threads)
        : device_(std::move(device)), objects_(gpu::makeOnDevice<EngineObjects>(device_, device_)), threads_(threads) {}

    Ticket submit(Frame& frame, Job job) override {
        const gpu::CurrentContext current(*device_);
        return objects_->submit(frame, std::move(job));
    }

    Result collect(Ticket ticket) override {
        const gpu::CurrentContext current(*device_);
        return objects_->collect(ticket, [this](Frame& frame, const Job& job) {
            if (!cpu_) cpu_ = makeCpuEngine(threads_);
            return cpu_->run(frame, job);
        });
    }

    [[nodiscard]] std::string description() const override {
        return fmt::format("gpu ({}{}{})", device_->renderer(), device_->isEs() ? ", OpenGL ES" : "",
                           device_->isSoftware() ? ", a software renderer" : "");
    }
    [[nodiscard]] std::shared_ptr<gpu::Device> device() const override { return device_; }

private:
    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<EngineObjects> objects_;
    int threads_;
    std::unique_ptr<Engine> cpu_;
};

}  // namespace
}  // namespace gl

std::unique_ptr<Engine> makeGpuEngine(std::shared_ptr<gpu::Device> device, int threads) {
    return std::make_unique<gl::GpuEngine>(std::move(device), threads);
}

}  // namespace rankface
