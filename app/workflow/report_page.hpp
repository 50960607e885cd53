#pragma once

#include "app/workflow/copy_report.hpp"

namespace rankface::workflow {

/// An HTML page that needs no other file: each person's thumbnail and times, the doubtful places, and each photo with
/// its count.
std::string reportPage(const std::vector<CopyReport>& reports);

}  // namespace rankface::workflow
