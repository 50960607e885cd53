#pragma once

#include <set>

#include "pipeline/analysis/embedder.hpp"
#include "rankface/project.hpp"

namespace rankface::pipeline {

/// A project of one source in which only those are hidden who may be one of `sought`, and whatever the user has drawn
/// or named in `alsoHidden`. Each near miss is a doubtful place. `file` is the source's file. Throws as `Embedder`
/// does.
Project hidingLookalikes(const Project& project, int source, const std::string& file, std::span<const Embedding> sought,
                         const std::set<int>& alsoHidden, Embedder& embedder);

}  // namespace rankface::pipeline
