#include <fmt/core.h>

#include "detector/gl/gpu_steps.hpp"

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
        flight.recording = spare_.empty() ? std::make_unique<Recording>(*device_) : std::move(spare_.back());
        if (!spare_.empty()) spare_.pop_back();
        if (frame.size().area() > 0 && !flight.job.queries.empty()) record(flight);
        return flights_.add(std::move(flight));
    }

    /// `onCpu` does a job that is too large for the device.
    Result collect(Ticket ticket, const std::function<Result(Frame&, const Job&)>& onCpu) {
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
        return result ? std::move(*result) : onCpu(*flight.frame, flight.job);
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

    GpuScanner& scannerOf(const MethodPtr& method) {
        if (!scanners_.contains(method)) scanners_.try_emplace(method, Cascade(method->classifier), device_, pyramid_);
        return scanners_.at(method);
    }

    GpuSteps& stepsOf(const Job& job) {
        if (!shaders_) shaders_.emplace(*device_);
        GpuScanner* scanner = job.method->cascade ? &scannerOf(job.method) : nullptr;
        return steps_.try_emplace({job.method, job.steps.size()}, job, *shaders_, *pyramid_, scanner).first->second;
    }

    void record(Flight& flight) {
        const Job& job = flight.job;
        Frame& frame = toner_(*flight.frame, *job.method);
        Recording& recording = *flight.recording;
        recording.begin(job.timed);
        flight.scans.clear();
        flight.recorded = !job.method->verifier || stepsOf(job).record(frame, job, recording, flight.steps);
        if (!flight.recorded) return;
        if (!job.method->verifier) {
            for (const Query& query : job.queries) {
                for (const Area& area : query.areas)
                    flight.scans.push_back(scannerOf(job.method).record(frame, area.scan, recording));
            }
        }
        recording.readBack.submit();
    }

    /// Nothing if a list overflowed. It is longer when the job is recorded again.
    std::optional<Result> resultOf(Flight& flight) {
        const Job& job = flight.job;
        const gpu::ReadBack& readBack = flight.recording->readBack;
        if (job.method->verifier) return stepsOf(job).resultOf(job, readBack, flight.steps);
        auto scan = flight.scans.begin();
        bool overflowed = false;
        Result result = resultOfCascade(job, true, [&](const Area& /*area*/, StepTimes* /*times*/) {
            std::optional<std::vector<Window>> windows = scannerOf(job.method).windowsOf(*scan++, readBack);
            overflowed = overflowed || !windows;
            return std::move(windows).value_or(std::vector<Window>());
        });
        return overflowed ? std::nullopt : std::optional(std::move(result));
    }

    std::shared_ptr<gpu::Device> device_;
    std::shared_ptr<GpuPyramid> pyramid_;
    Toner toner_;
    std::map<MethodPtr, GpuScanner> scanners_;
    std::optional<StepShaders> shaders_;
    std::map<std::pair<MethodPtr, std::size_t>, GpuSteps> steps_;
    InFlight<Flight> flights_;
    std::vector<std::unique_ptr<Recording>> spare_;  ///< So that a steady frame allocates nothing.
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
