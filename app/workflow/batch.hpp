#pragma once

#include <functional>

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
    /// Call for each picture. It moves the progress bar, and throws after Ctrl-C.
    std::function<void(const Picture&, const media::SourceInfo&)> advance;
};

struct Batch {
    std::vector<Input> inputs;
    DetectionSettings detection;
    media::SourceOptions source{};

    /// Works on several inputs at once. One that fails is reported and ends nothing; a summary follows at the end.
    /// Returns the number of failures. Wrong settings throw before any work starts.
    int run(Console& console, const std::function<void(BatchItem&)>& work) const;
};

/// Opens the item's source and calls `onFaces` for each of its pictures. Decoding overlaps detection.
void detectAll(BatchItem& item, const std::function<void(const Picture&, const std::vector<Face>&)>& onFaces);

}  // namespace rankface::workflow
