#pragma once

#include <functional>
#include <set>

#include "app/workflow/console.hpp"
#include "app/workflow/detection_settings.hpp"
#include "app/workflow/inputs.hpp"

namespace rankface::workflow {

/// What the work on one input gets from its batch.
struct BatchItem {
    const Input& input;
    int index;
    const DetectionSettings& settings;
    Pipeline& pipeline;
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
};

struct Batch {
    std::vector<Input> inputs;
    DetectionSettings detection;
    media::SourceOptions source{};
    /// Setting it, from any thread, does what Ctrl-C does.
    std::shared_ptr<std::atomic<bool>> stop = std::make_shared<std::atomic<bool>>(false);

    void throwIfStopped() const {
        if (*stop || interruptRequested()) throw Interrupted();
    }

    /// Works on several inputs at once. One that fails is reported and ends nothing; a summary follows at the end.
    /// Returns the inputs that failed. Wrong settings throw before any work starts.
    std::set<std::string> run(Console& console, const std::function<void(BatchItem&)>& work) const;
};

/// Calls `use` for each picture of the item's source. Decoding overlaps that work.
void forEachPicture(BatchItem& item, media::Source& source, const std::function<void(const Picture&)>& use);

}  // namespace rankface::workflow
