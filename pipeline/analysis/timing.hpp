#pragma once

// Masks are looked up by time, so a video must be read with just the times that it had when it was analysed.

#include "pipeline/batch/batch.hpp"
#include "rankface/findings.hpp"

namespace rankface::pipeline {

/// How a source that was opened with these options has timed its frames so far.
Timing timingOf(const media::SourceInfo& info, const media::SourceOptions& options);

/// Makes options read a video as it was read before. A frame rate that the user has given stays.
void adoptTiming(const Timing& timing, media::SourceOptions& options);

/// A copy of options that serve several files, for reading one of them with this timing.
media::SourceOptions timedAs(const std::optional<Timing>& timing, media::SourceOptions options);

/// Adopts the timing of an item's findings. Returns why its frames would have other times all the same, if they would.
/// For findings that do not record their timing, it decodes the whole video to see.
std::optional<std::string> matchTiming(const Findings& findings, BatchItem& item);

}  // namespace rankface::pipeline
