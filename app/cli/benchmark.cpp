#include "app/cli/benchmark.hpp"

#include <deque>
#include <numeric>

#include "base/stopwatch.hpp"
#include "base/system.hpp"
#include "detector/search/search.hpp"
#include "detector/tracking/quick_tracking.hpp"
#include "gpu/dispatch_profile.hpp"

namespace rankface::cli {
namespace {

/// Searches the same pictures round and round, and keeps what each search took. Looking at the steps takes `Search`
/// itself, and not a `Detector`.
class TimedRounds {
public:
    TimedRounds(Search& search, const std::vector<PicturePtr>& pictures) : search_(search), pictures_(pictures) {}

    void track(const TrackerOptions& options, double seconds) {
        tracking::QuickTracking tracker(options);
        repeatFor(seconds, [&](std::size_t number) {
            if (startsRound(number)) tracker = tracking::QuickTracking(options);
            const std::unique_ptr<PreparedFrame> frame = prepare(number);
            count(search_.track(*frame, tracker, frame->picture().time), *frame);
        });
    }

    /// Keeps as many frames in flight as `detect` does.
    void detect(double seconds) {
        std::deque<std::pair<std::unique_ptr<PreparedFrame>, Ticket>> inFlight;
        std::size_t submitted = 0;
        const auto submitNext = [&] {
            std::unique_ptr<PreparedFrame> frame = prepare(submitted++);
            const Ticket ticket = search_.submit(*frame);
            inFlight.emplace_back(std::move(frame), ticket);
        };
        while (countOf(inFlight) < search_.lookAhead()) submitNext();
        repeatFor(seconds, [&](std::size_t /*number*/) {
            submitNext();
            const auto [frame, ticket] = std::move(inFlight.front());
            inFlight.pop_front();
            count(search_.collect(*frame, ticket), *frame);
        });
        for (const auto& [frame, ticket] : inFlight) search_.collect(*frame, ticket);
    }

    [[nodiscard]] double meanOf(double sum) const { return sum / countOf(milliseconds); }
    [[nodiscard]] double meanMilliseconds() const {
        return meanOf(std::accumulate(milliseconds.begin(), milliseconds.end(), 0.0));
    }

    std::vector<double> milliseconds;  ///< For each frame. The other three are sums over all frames.
    double faces = 0;
    double preprocessMilliseconds = 0;
    StepTimes steps;

private:
    [[nodiscard]] bool startsRound(std::size_t number) const { return number % pictures_.size() == 0; }

    std::unique_ptr<PreparedFrame> prepare(std::size_t number) {
        return search_.prepare(*pictures_[number % pictures_.size()]);
    }

    void count(const std::vector<Face>& found, const PreparedFrame& frame) {
        faces += countOf(found);
        preprocessMilliseconds += frame.measurements.preprocessMilliseconds;
        steps += frame.measurements.times;
    }

    /// Ends after a whole round of the pictures, unless that would take far longer than was asked for.
    void repeatFor(double seconds, const std::function<void(std::size_t number)>& searchOne) {
        constexpr double kLongestOverrun = 3;
        const Stopwatch sinceStart;
        for (std::size_t number = 0;; ++number) {
            const double limit = startsRound(number) ? seconds : kLongestOverrun * seconds;
            if (number > 0 && sinceStart.seconds() >= limit) return;
            throwIfInterrupted();
            const Stopwatch watch;
            searchOne(number);
            milliseconds.push_back(watch.milliseconds());
        }
    }

    Search& search_;
    const std::vector<PicturePtr>& pictures_;
};

}  // namespace

DetectionTimes timeDetection(const Model& model, const DetectionSettings& settings,
                             const std::vector<PicturePtr>& pictures, double seconds) {
    DetectionTimes timing;
    const Stopwatch sinceStart;
    Search search(model, settings.pipelineOptions());
    search.detect(*pictures.front());
    timing.firstFrame = sinceStart.milliseconds();
    timing.backend = search.engine().description();

    if (pictures.size() > 1 && settings.tracks()) {
        TimedRounds tracking(search, pictures);
        tracking.track(settings.pipelineOptions().tracker, seconds);
        timing.tracked = tracking.meanMilliseconds();
    }

    search.timed = true;
    TimedRounds rounds(search, pictures);
    rounds.detect(seconds);
    timing.total = rounds.meanMilliseconds();
    timing.faces = rounds.meanOf(rounds.faces);
    timing.preprocess = rounds.meanOf(rounds.preprocessMilliseconds);
    for (double StepTimes::*step :
         {&StepTimes::pyramid, &StepTimes::sums, &StepTimes::cascade, &StepTimes::verifier, &StepTimes::grouping})
        timing.steps.*step = rounds.meanOf(rounds.steps.*step);
    std::vector<double>& times = rounds.milliseconds;
    std::ranges::sort(times);
    timing.median = times[times.size() / 2];
    timing.slow = times[times.size() * 95 / 100];
    return timing;
}

std::vector<std::pair<std::string, double>> timeDispatches(const Model& model, const DetectionSettings& settings,
                                                           const Picture& picture) {
    const gpu::DispatchProfile profile(settings.detector.gpu);
    const std::shared_ptr<gpu::Device>& device = profile.device();
    Search search(model, settings.pipelineOptions(), {.open = [&](BackendKind /*kind*/) { return device; }});
    // The first searches compile the shaders, size the lists and wake the card.
    for (int warmUp = 0; warmUp < (device->isSoftware() ? 1 : 10); ++warmUp) search.detect(picture);
    return profile.measure([&] { search.detect(picture); });
}

}  // namespace rankface::cli
