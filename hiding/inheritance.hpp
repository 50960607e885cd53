#pragma once

// How edits follow a file's content: through a new name, a new tag, a copy and a new analysis.

#include <span>

#include "hiding/edits.hpp"

namespace rankface::hiding {

/// A project's sources before and after a change.
struct Succession {
    const std::vector<Findings>& before;
    const std::vector<Findings>& after;
    /// For each source after, the one before that shows the same, or null.
    const std::vector<const Findings*>& predecessors;
};

/// Points edits at the sources that now have their content, and marks those whose frames have been given other times.
void inheritEdits(std::span<Edit> edits, const Succession& succession);

/// Lets an edit apply to every source that has its source's content.
void shareWithCopies(Edit& edit, const std::vector<Findings>& sources);

}  // namespace rankface::hiding
