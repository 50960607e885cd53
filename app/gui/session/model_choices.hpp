#pragma once

#include <filesystem>
#include <vector>

namespace rankface::gui {

/// The XML classifiers that were installed with the program, in order of name.
const std::vector<std::filesystem::path>& shippedClassifiers();

}  // namespace rankface::gui
