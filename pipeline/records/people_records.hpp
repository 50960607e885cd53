#pragma once

// The lines that `detect` prints about people, in place of those about frames.

#include <string>

#include "pipeline/people/presence.hpp"
#include "pipeline/records/records.hpp"

namespace rankface::pipeline {

/// One line of JSON. It names the source unless that is empty.
std::string formatEvent(const std::string& source, const PresenceEvent& event);

/// What comes once, before the summaries. Empty for JSON Lines.
std::string summaryHeader(RecordFormat format);
/// A line of JSON for each person, or a line of CSV for each stay.
std::string formatSummary(RecordFormat format, const std::string& source,
                          const std::map<int, std::vector<Stay>>& staysById);

}  // namespace rankface::pipeline
