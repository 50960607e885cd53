#pragma once

#include "app/cli/command.hpp"

namespace rankface::cli {

std::string overview(const std::vector<Command>& commands);
std::string helpFor(const Command& command);
/// In roff.
std::string manPage(const std::vector<Command>& commands);
std::string bashCompletion(const std::vector<Command>& commands);

}  // namespace rankface::cli
