#pragma once

// The forms in which `detect` gives out what it has found.

#include "app/cli/terminal.hpp"
#include "pipeline/batch/batch.hpp"
#include "pipeline/records/exchange_writing.hpp"

namespace rankface::cli {

struct DetectOutputOptions {
    enum class Format { jsonl, csv, coco, yolo, mot };

    Format format = Format::jsonl;
    bool landmarks = false;
    bool pose = false;
    bool events = false;
    bool summary = false;
    std::filesystem::path labelFolder{};  ///< For YOLO, which has a file for each picture.
    bool force = false;
};

/// Threads may share it.
class DetectOutput {
public:
    /// Throws `UsageError` if the options do not go together, or do not fit the batch.
    DetectOutput(DetectOutputOptions options, const pipeline::Batch& batch);

    /// Where the pictures of one input go. It must not outlive this or the item.
    std::unique_ptr<pipeline::FrameSink> sinkFor(pipeline::BatchItem& item);
    /// Call it once all inputs are done.
    void finish(Terminal& console) const;

private:
    [[nodiscard]] pipeline::RecordFormat recordFormat() const;
    [[nodiscard]] std::unique_ptr<pipeline::FrameSink> sinkForPeople(pipeline::BatchItem& item) const;
    void write(pipeline::BatchItem& item, const pipeline::MaskedPicture& masked);
    void writeYolo(pipeline::BatchItem& item, const pipeline::MaskedPicture& masked) const;

    DetectOutputOptions options_;
    bool hasSeveralInputs_;
    pipeline::CocoDocument coco_;
};

}  // namespace rankface::cli
