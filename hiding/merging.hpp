#pragma once

#include "hiding/project_file.hpp"

namespace rankface::hiding {

/// Someone else has made `theirs` of `base` while we have made `ours` of it. Returns theirs with our changes on top:
/// our new findings, and our new edits after theirs, without those that we have undone. Where both have given away the
/// same id, theirs keeps it.
ProjectContent merged(const ProjectContent& base, const ProjectContent& ours, ProjectContent theirs);

}  // namespace rankface::hiding
