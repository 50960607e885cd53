#include "pipeline/batch/batch.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <map>

#include "base/arithmetic.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/thread_pool.hpp"
#include "hiding/warnings.hpp"
#include "pipeline/batch/pixel_budget.hpp"

namespace rankface::pipeline {
namespace {

/// Of text that waits for its turn to be printed.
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
    int first_ = 0;  ///< The earliest input that has not finished. Its text is printed at once.
    std::exception_ptr failure_;
};

/// How the work on one input has ended.
struct Ending {
    std::string problem{};    ///< Empty unless it failed.
    bool passedOver = false;  ///< It is a file of a folder, and neither a photo nor a video.
};

/// Counts the inputs that are done, for the progress bar and the closing summary.
class Tally {
public:
    Tally(Console& console, int inputs, int jobs)
        : console_(console), inputs_(inputs), shareDoneByWorker_(static_cast<std::size_t>(jobs)) {}

    void advance(int worker, double share) {
        const std::lock_guard lock(mutex_);
        shareDoneByWorker_[worker] = std::clamp(share, 0.0, 1.0);
        double done = finished_;
        for (const double part : shareDoneByWorker_) done += part;
        console_.progress(done / inputs_, inputs_ > 1 ? fmt::format("{} of {}", finished_, inputs_) : "");
    }

    void finish(int worker, int index, const Ending& ending) {
        {
            const std::lock_guard lock(mutex_);
            ++finished_;
            if (ending.passedOver) ++passedOver_;
            if (!ending.problem.empty()) failures_[index] = ending.problem;
        }
        advance(worker, 0);
    }

    /// Call it once the workers have ended.
    Failures summarise() {
        console_.endProgress();
        if (passedOver_ > 0)
            console_.note(fmt::format("passed over {} with neither a photo nor a video", counted(passedOver_, "file")));
        if (inputs_ > 1 && !failures_.empty()) {
            console_.note(fmt::format("{} of {} failed:", failures_.size(), counted(inputs_ - passedOver_, "input")));
            for (const auto& [index, problem] : failures_) console_.more("  " + problem);
        }
        return std::move(failures_);
    }

private:
    Console& console_;
    std::mutex mutex_;
    int inputs_;
    int finished_ = 0;
    int passedOver_ = 0;
    Failures failures_;
    std::vector<double> shareDoneByWorker_;
};

std::vector<Searchers> searchersFor(int jobs, const Model& model, const DetectionSettings& settings) {
    std::vector<Searchers> searchers;
    for (int job = 0; job < jobs; ++job) {
        DetectionSettings own = settings;
        if (job >= kMostGpuJobs && own.detector.backend == BackendKind::automatic)
            own.detector.backend = BackendKind::cpu;
        searchers.emplace_back(model, own);
    }
    return searchers;
}

/// The batch's options for one input, which shares no state with the others.
media::SourceOptions optionsForInput(media::SourceOptions options, const DetectorOptions& detector) {
    options.threads = detector.threads;
    options.onWarning = detector.onWarning;
    options.cancelled = std::make_shared<std::atomic<bool>>(false);
    options.timestampFaults = std::make_shared<media::TimestampFaults>();
    return options;
}

/// What the exception being handled means for an input.
Ending currentEnding(const Input& input) {
    std::string problem;
    try {
        throw;
    } catch (const media::NotMedia& error) {
        if (input.fromFolder && !media::hasMediaExtension(input.name)) return {.passedOver = true};
        problem = error.what();
    } catch (const std::exception&) {
        problem = currentProblem();
    }
    const bool namesInput = problem.find(input.name) != std::string::npos;
    return {.problem = namesInput ? problem : input.name + ": " + problem};
}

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
    for (const std::string& warning : model().warnings()) console.warnOnce(warning);

    const int threads = detection.detector.threads > 0 ? detection.detector.threads : usableCores();
    const bool onGpu = detection.detector.backend == BackendKind::gpu;
    const int jobs = std::clamp(countOf(inputs), 1, onGpu ? std::min(threads, kMostGpuJobs) : threads);
    DetectionSettings settings = detection;
    settings.detector.threads = threads / jobs;
    settings.detector.onWarning = [&](const std::string& message) { console.warn(message); };
    std::vector<Searchers> searchers = searchersFor(jobs, model(), settings);
    prepare(searchers.front());

    OrderedOutput output(print);
    Tally tally(console, countOf(inputs), jobs);
    PixelBudget budget;
    ThreadPool(jobs).forEach(countOf(inputs), [&](int index, int worker) {
        BatchItem item{.input = inputs[index],
                       .index = index,
                       .settings = settings,
                       .searchers = searchers[worker],
                       .sourceOptions = optionsForInput(source, settings.detector),
                       .print = [&](std::string_view text) { output.print(index, text); },
                       .showProgress = [&](double share) { tally.advance(worker, share); },
                       .isStopped = [&] { return isStopped(); }};
        item.sourceOptions.jobStopped = stop;
        item.sourceOptions.beforeDecoding = [&](Size photo) { budget.take(index, photo); };
        Ending ending;
        bool isOutputClosed = false;
        try {
            throwIfStopped();
            item.searchers.restart();
            work(item);
            // A search keeps its buffers. After a large photo, they would take more than this worker's share of memory.
            const bool wasLarge = budget.takenBy(index) * jobs > PixelBudget::kPixels;
            if (wasLarge && jobs > 1 && !onGpu) item.searchers.release();
        } catch (const OutputClosed&) {
            isOutputClosed = true;
        } catch (const std::exception&) {
            ending = currentEnding(item.input);
        }
        // Other workers may be waiting for these, so they come before anything is thrown.
        budget.finish(index);
        output.finish(index);
        if (isOutputClosed) throw OutputClosed();
        throwIfStopped();
        if (!ending.problem.empty()) console.error(ending.problem);
        tally.finish(worker, index, ending);
    });
    return tally.summarise();
}

void noteDropped(Console& console, const std::string& name, std::int64_t dropped, std::int64_t taken) {
    if (dropped == 0) return;
    console.note(fmt::format("{}: dropped {} of {}, which came faster than they were taken", name, dropped,
                             counted(dropped + taken, "frame")));
}

}  // namespace rankface::pipeline
