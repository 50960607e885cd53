#pragma once

// The options that several commands have. What they write to must outlive them.

#include "pipeline/batch/batch.hpp"
#include "pipeline/options/option.hpp"

namespace rankface::pipeline {

/// The detector's options of these kinds, or without any all of them.
Options detectionOptions(DetectionSettings& settings, std::initializer_list<OptionRow::Kind> kinds = {});

/// --from.
Option boxesOption(std::filesystem::path& file);

/// --start and --end.
Options rangeOptions(media::TimeRange& range);

/// How a source is read: streams, TLS, and the description of raw sensor frames.
class SourceArguments {
public:
    Options options();
    /// Throws `UsageError` if the options do not go together.
    [[nodiscard]] media::SourceOptions resolve(Console& console) const;

private:
    media::SourceOptions source_;
    media::RawLayout layout_;
    bool bayer_ = false;
    bool describesRaw_ = false;
    int bitDepth_ = 0;
};

/// The options of a command that works through many inputs.
class BatchArguments {
public:
    Options options();
    [[nodiscard]] Batch resolve(std::vector<std::string> operands, Console& console) const;

private:
    DetectionSettings detection_;
    SourceArguments source_;
    std::vector<std::string> lists_;
};

}  // namespace rankface::pipeline
