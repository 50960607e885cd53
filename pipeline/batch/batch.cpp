#include "pipeline/batch/batch.hpp"

#include <condition_variable>
#include <map>

#include "base/files.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "hiding/warnings.hpp"
#include "pipeline/batch/pixel_budget.hpp"

namespace rankface::pipeline {
namespace {

constexpr std::size_t kMostHeldBytes = 8 * kMebibyte;
constexpr int kMostGpuJobs = 4;  // Each has a context and textures of its own.

/// Lets the text of inputs that run at once come out as if they had run in turn.
class OrderedOutput {
public:
    explicit OrderedOutput(std::function<void(std::string_view)> print) : print_(std::move(print)) {}

    void print(int index, std::string_view text) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return index == first_ || heldBytes_ < kMostHeldBytes || failure_; });
        if (index != first_) {
            held_[index].text += text;
            heldBytes_ += text.size();
        } else {
            write(text);
        }
        if (failure_) std::rethrow_exception(failure_);
    }

    void finish(int index) {
        const std::lock_guard lock(mutex_);
        held_[index].finished = true;
        while (held_[first_].finished) {
            held_.erase(first_++);
            const std::string text = std::exchange(held_[first_].text, {});
            heldBytes_ -= text.size();
            write(text);
        }
        changed_.notify_all();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    struct Held {
        std::string text;
        bool finished = false;
    };

    /// Once the output has failed, no input can be completed, so all are stopped.
    void write(std::string_view text) {
        try {
            if (!failure_) print_(text);
        } catch (...) {
            failure_ = std::current_exception();
            changed_.notify_all();
        }
    }

    std::function<void(std::string_view)> print_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<int, Held> held_;
    std::size_t heldBytes_ = 0;
    int first_ = 0;
    std::exception_ptr failure_;
};

class Tally {
public:
    Tally(Console& console, int total, int jobs)
        : console_(console), total_(total), partial_(static_cast<std::size_t>(jobs)) {}

    Failures failures;
    int passedOver = 0;

    void advance(int worker, double part) {
        const std::lock_guard lock(mutex_);
        partial_[worker] = std::clamp(part, 0.0, 1.0);
        double done = finished_;
        for (const double share : partial_) done += share;
        console_.progress(done / total_, total_ > 1 ? fmt::format("{} of {}", finished_, total_) : "");
    }

    void finish(int worker, int index, const std::string& problem, bool notMedia) {
        {
            const std::lock_guard lock(mutex_);
            ++finished_;
            passedOver += notMedia ? 1 : 0;
            if (!problem.empty()) failures[index] = problem;
        }
        advance(worker, 0);
    }

private:
    Console& console_;
    std::mutex mutex_;
    int total_;
    int finished_ = 0;
    std::vector<double> partial_;
};

}  // namespace

Tracker& Searchers::tracker() {
    if (tracker_) return *tracker_;
    const PipelineOptions options = settings_.pipelineOptions();
    return tracker_.emplace(Detector(model_, options.detector, options.preprocess), options.tracker);
}

Hider& Searchers::hider() {
    return hider_ ? *hider_ : hider_.emplace(model_, hiding::optionsFor(settings_));
}

void Searchers::release() {
    tracker_.reset();
    hider_.reset();
}

void Searchers::restart() {
    if (tracker_) tracker_->restart();
}

std::unique_ptr<FaceSource> BatchItem::detectedFaces(const media::SourceInfo& info) const {
    if (!info.still && settings.tracks()) return std::make_unique<TrackedFaces>(searchers.tracker());
    return std::make_unique<DetectedFaces>(searchers.detector(), info.access);
}

const Model& Batch::model() const {
    return loadedModel ? *loadedModel : loadedModel.emplace(detection.loadModel());
}

void BatchItem::advance(const Picture& picture, const media::SourceInfo& info) const {
    if (isStopped()) throw Interrupted();
    if (info.duration > 0) showProgress((pass + picture.time / info.duration) / passes);
}

Failures Batch::run(Console& console, const std::function<void(Searchers&)>& prepare,
                    const std::function<void(BatchItem&)>& work) const {
    checkOptions(detection.detector);
    if (source.raw) source.raw->check();
    for (const std::string& warning : model().cascade().warnings) console.warnOnce(warning);

    const int threads = detection.detector.threads > 0 ? detection.detector.threads : usableCores();
    const bool onGpu = detection.detector.backend == BackendKind::gpu;
    const int jobs = std::clamp(countOf(inputs), 1, onGpu ? std::min(threads, kMostGpuJobs) : threads);
    DetectionSettings settings = detection;
    settings.detector.threads = threads / jobs;
    settings.detector.onWarning = [&](const std::string& message) { console.warn(message); };
    std::vector<Searchers> searchers;
    for (int job = 0; job < jobs; ++job) {
        DetectionSettings own = settings;
        if (job >= kMostGpuJobs && own.detector.backend == BackendKind::automatic)
            own.detector.backend = BackendKind::cpu;
        searchers.emplace_back(model(), own);
    }
    prepare(searchers.front());

    OrderedOutput output(print);
    Tally tally(console, countOf(inputs), jobs);
    PixelBudget budget;
    ThreadPool(jobs).forEach(countOf(inputs), [&](int index, int worker) {
        const Input& input = inputs[index];
        BatchItem item{input,
                       index,
                       settings,
                       searchers[worker],
                       source,
                       [&](std::string_view text) { output.print(index, text); },
                       [&](double part) { tally.advance(worker, part); },
                       [&] { return *stop || interruptRequested(); }};
        item.sourceOptions.threads = settings.detector.threads;
        item.sourceOptions.onWarning = settings.detector.onWarning;
        item.sourceOptions.cancelled = std::make_shared<std::atomic<bool>>(false);
        item.sourceOptions.timestampFaults = std::make_shared<media::TimestampFaults>();
        item.sourceOptions.beforeDecoding = [&](Size photo) { budget.take(index, photo); };
        std::string problem;
        bool passedOver = false;
        bool readerLeft = false;
        try {
            throwIfStopped();
            item.searchers.restart();
            work(item);
            // A search keeps its buffers, which for a large photo are more than its share.
            if (budget.takenBy(index) * jobs > PixelBudget::kPixels && jobs > 1 && !onGpu) item.searchers.release();
        } catch (const OutputClosed&) {
            readerLeft = true;
        } catch (const media::NotMedia& error) {
            passedOver = input.fromFolder && !media::hasMediaExtension(input.name);
            if (!passedOver) problem = error.what();
        } catch (const std::exception&) {
            problem = currentProblem();
        }
        budget.finish(index);
        output.finish(index);
        if (readerLeft) throw OutputClosed();
        throwIfStopped();
        if (!problem.empty() && problem.find(input.name) == std::string::npos) problem.insert(0, input.name + ": ");
        if (!problem.empty()) console.error(problem);
        tally.finish(worker, index, problem, passedOver);
    });

    console.endProgress();
    if (tally.passedOver > 0)
        console.note(fmt::format("passed over {} with neither a photo nor a video", counted(tally.passedOver, "file")));
    if (inputs.size() > 1 && !tally.failures.empty()) {
        console.note(fmt::format("{} of {} failed:", tally.failures.size(),
                                 counted(countOf(inputs) - tally.passedOver, "input")));
        for (const auto& [index, problem] : tally.failures) console.more("  " + problem);
    }
    return std::move(tally.failures);
}

void noteDropped(Console& console, const std::string& name, std::int64_t dropped, std::int64_t taken) {
    if (dropped == 0) return;
    console.note(fmt::format("{}: dropped {} of {}, which came faster than they were taken", name, dropped,
                             counted(dropped + taken, "frame")));
}

}  // namespace rankface::pipeline
