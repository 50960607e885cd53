#pragma once

// The window keeps a project for each file or folder that it has opened, all in one folder.

#include <optional>
#include <span>

#include "pipeline/batch/inputs.hpp"
#include "rankface/project.hpp"

namespace rankface::gui {

/// Where the project of what a user has opened belongs. Empty if `folder` is.
std::filesystem::path projectFileIn(const std::filesystem::path& folder, const std::string& name);

/// The newest project there that knows the content of one of the first inputs. A film that was copied or renamed
/// starts from it, and so keeps its edits.
std::optional<Project> projectOfSameContent(const std::filesystem::path& folder,
                                            std::span<const pipeline::Input> inputs);

}  // namespace rankface::gui
