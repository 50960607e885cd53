#pragma once

#include <map>

#include "detector/cascade/scanner.hpp"
#include "detector/search/job.hpp"
#include "gpu/device.hpp"

namespace rankface {

struct Result {
    /// For each query, its faces: best first, not clipped, and without ids. An optional query may have no answer.
    std::vector<std::optional<std::vector<Face>>> answers;
    /// For each step, how many candidates its network saw.
    std::vector<int> counts{};
    StepTimes times{};  ///< Zero unless the job was timed.
};

/// Stands for a job that has been submitted.
enum class Ticket : std::uint64_t {};

/// Runs whole searches on one device: pyramid, proposers, steps and landmarks. Every engine gives the same answers.
/// It keeps its buffers, and what it has compiled for each method. Use it from one thread at a time.
class Engine {
public:
    Engine() = default;
    virtual ~Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Starts a job, and waits for nothing. The frame must stay as it is until the job is collected. Several jobs may
    /// be in flight. Throws an `Error` if the device fails, and the job is then not in flight.
    virtual Ticket submit(Frame& frame, Job job) = 0;
    /// Waits for a job, which is then no longer in flight, even if this throws an `Error` because the device has
    /// failed. Jobs may be collected in any order.
    virtual Result collect(Ticket ticket) = 0;
    Result run(Frame& frame, Job job) { return collect(submit(frame, std::move(job))); }

    /// Its name and what it runs on, such as "cpu (AVX2, 4 threads)".
    [[nodiscard]] virtual std::string description() const = 0;
    /// The GPU that it runs on now, or null. A frame that is there already need not be uploaded.
    [[nodiscard]] virtual std::shared_ptr<gpu::Device> device() const { return nullptr; }
};

/// The plain scalar definition of every part. `threads` 0 is one for each core.
std::unique_ptr<Engine> makeReferenceEngine(int threads);
std::unique_ptr<Engine> makeCpuEngine(int threads);
using OnWarning = std::function<void(const std::string&)>;
/// A job that is too large for the device is done on the CPU, with so many threads.
std::unique_ptr<Engine> makeGpuEngine(std::shared_ptr<gpu::Device> device, int threads, OnWarning onWarning = {});

// What all engines have in common.

/// Keeps what an engine needs to know about each job in flight.
template <typename Flight>
class InFlight {
public:
    Ticket add(Flight flight) { return flights_.emplace(Ticket{++last_}, std::move(flight)).first->first; }
    /// Throws `std::out_of_range` for a ticket that is not in flight.
    Flight take(Ticket ticket) {
        Flight flight = std::move(flights_.at(ticket));
        flights_.erase(ticket);
        return flight;
    }

private:
    std::map<Ticket, Flight> flights_;
    std::uint64_t last_ = 0;
};

/// Applies a method's tone curve to frames, once for each frame.
class Toner {
public:
    /// The result is valid until the next call, and for as long as the frame and the method are.
    Frame& operator()(Frame& frame, const Method& method);

private:
    Frame toned_;
    std::uint64_t serial_ = 0;  ///< Of the frame that `toned_` was made of.
};

/// Gives the landmarks of some candidates, which are named by their indices.
using LandmarkSource = std::function<std::vector<FaceDescription>(const std::vector<int>& indices)>;

/// The answer to a query, from the candidates that have passed its steps.
std::vector<Face> facesOfCandidates(const Job& job, const std::vector<Candidate>& candidates,
                                    const LandmarkSource& landmarksOf);

/// Gives the windows that the cascade accepts in an area. It may add to the times.
using WindowSource = std::function<std::vector<Window>(const Area& area, StepTimes* times)>;

/// The result of a job for a cascade that runs alone. Areas are asked for in order.
Result resultOfCascade(const Job& job, bool withOptionalQueries, const WindowSource& windowsIn);

}  // namespace rankface
