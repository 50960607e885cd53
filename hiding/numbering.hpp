#pragma once

// How people and edits outlast a new analysis. An id stays with its face, and is never given to anyone else.

#include <span>

#include "hiding/project_file.hpp"

namespace rankface::hiding {

/// Gives a project other sources. One that shows the same as an old one, under whatever name, inherits its edits, and
/// each of its people the id of whoever was in the same place. The rest keep their own ids if the project has never
/// used any of them, and else get the next ones. `moreEdits` are treated as the project's own are. Throws an `Error`,
/// having changed nothing, if the ids would run out.
void replaceSources(ProjectContent& project, std::vector<Findings> sources, std::span<Edit> moreEdits = {});

/// Whether findings are worth more than those that a project has for the same file. Unfinished ones never displace
/// finished ones.
bool supersedes(const Findings& later, const Findings& earlier);

}  // namespace rankface::hiding
