#pragma once

// The options that several commands have. What they write to must outlive them.

#include "app/cli/values.hpp"
#include "app/workflow/batch.hpp"

namespace rankface::cli {

/// --backend and --threads.
Options deviceOptions(DetectorOptions& options);
/// --classifier, and how it is scanned.
Options searchOptions(workflow::DetectionSettings& settings);
Options preprocessOptions(PreprocessOptions& options);
/// All three, and --no-track.
Options detectionOptions(workflow::DetectionSettings& settings);

/// --from.
Option boxesOption(std::filesystem::path& file);

/// --timeout, and the description of raw sensor frames.
class SourceArguments {
public:
    Options options();
    /// Throws `UsageError` if the options do not go together.
    [[nodiscard]] media::SourceOptions resolve(workflow::Console& console) const;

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
    [[nodiscard]] workflow::Batch resolve(std::vector<std::string> operands, workflow::Console& console) const;

private:
    workflow::DetectionSettings detection_;
    SourceArguments source_;
    std::vector<std::string> lists_;
};

}  // namespace rankface::cli
