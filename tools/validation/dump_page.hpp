#pragma once

#include <filesystem>

#include "tools/validation/report.hpp"

namespace rankface::validation {

/// Writes index.html, the guide to a dump: the verdicts, the statistics, and each file of the folder with its legend.
/// Throws an `Error` if it cannot be written.
void writeDumpPage(const Report& report, const std::filesystem::path& folder);

}  // namespace rankface::validation
