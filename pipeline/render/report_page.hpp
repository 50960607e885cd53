#pragma once

#include "pipeline/render/copy_report.hpp"

namespace rankface::pipeline {

/// An HTML page that needs no other file: each person's thumbnail and times, the doubtful places, and each photo with
/// its count.
std::string reportPage(const std::vector<CopyReport>& reports);

}  // namespace rankface::pipeline
