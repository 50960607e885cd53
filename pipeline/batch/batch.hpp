#pragma once

#include <functional>
#include <map>

#include "detector/search/options.hpp"
#include "detector/search/settings.hpp"
#include "pipeline/batch/console.hpp"
#include "pipeline/batch/inputs.hpp"
#include "pipeline/frames/frame_loop.hpp"
#include "rankface/hider.hpp"

namespace rankface::pipeline {

/// What one of a batch's threads searches with. Each is made when it is first asked for, and throws as `Detector` does.
class Searchers {
public:
    Searchers(Model model, DetectionSettings settings) : model_(std::move(model)), settings_(std::move(settings)) {}

    Detector& detector() { return tracker().detector(); }
    Tracker& tracker();
    Hider& hider();
    /// Frees the detector and the hider. They are made again when they are next asked for.
    void release();
    /// Makes the tracker's ids start at 1 again, for the next input.
    void restart();

private:
    Model model_;
    DetectionSettings settings_;
    std::optional<Tracker> tracker_;
    std::optional<Hider> hider_;
};

/// What the work on one input gets from its batch.
struct BatchItem {
    const Input& input;
    int index;
    const DetectionSettings& settings;
    Searchers& searchers;
    /// With this input's share of the threads, and warnings that go to the console.
    media::SourceOptions sourceOptions;
    /// Text comes out in the order of the inputs. It may wait for the earlier ones.
    std::function<void(std::string_view)> print;
    /// Moves this input's part of the progress bar, from 0 to 1.
    std::function<void(double)> showProgress;
    /// After Ctrl-C, or once the batch has been told to stop.
    std::function<bool()> isStopped;
    /// How often the work reads the input, and which of those readings this is.
    int passes = 1;
    int pass = 0;

    /// Call for each picture. It moves the progress bar, and throws `Interrupted` if the work is stopped.
    void advance(const Picture& picture, const media::SourceInfo& info) const;
    /// The faces that `detect` prints for the pictures of this source.
    [[nodiscard]] std::unique_ptr<FaceSource> detectedFaces(const media::SourceInfo& info) const;
};

/// Why each input that failed did so, by its index.
using Failures = std::map<int, std::string>;

/// Inputs that are worked on with the same settings.
struct Batch {
    std::vector<Input> inputs;
    DetectionSettings detection;
    media::SourceOptions source{};
    /// Setting it, from any thread, does what Ctrl-C does.
    std::shared_ptr<std::atomic<bool>> stop = std::make_shared<std::atomic<bool>>(false);

    /// Gets the text that the items print, in the order of the inputs. If it throws, the batch ends.
    std::function<void(std::string_view)> print = [](std::string_view) {};
    /// Set by the first call of `model`.
    mutable std::optional<Model> loadedModel{};

    /// Throws an `Error` if it cannot be loaded. Call it before there are threads.
    [[nodiscard]] const Model& model() const;
    [[nodiscard]] bool isStopped() const { return *stop || interruptRequested(); }
    void throwIfStopped() const {
        if (isStopped()) throw Interrupted();
    }

    /// Works on several inputs at once. One that fails is reported and ends nothing; a summary follows at the end.
    /// `prepare` makes what the work will search with, so that wrong settings throw before any work starts.
    Failures run(Console& console, const std::function<void(Searchers&)>& prepare,
                 const std::function<void(BatchItem&)>& work) const;
};

/// Says how many frames of a live source were dropped, if any were.
void noteDropped(Console& console, const std::string& name, std::int64_t dropped, std::int64_t taken);

}  // namespace rankface::pipeline
