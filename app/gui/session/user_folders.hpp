#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rankface::gui {

/// A typed name, with the user's home folder in place of a "~" that starts it, as a shell would read it.
std::string withHomeSpeltOut(const std::string& typed);

/// The home folder, and then those for the desktop, documents, downloads, pictures and videos that exist.
std::vector<std::filesystem::path> usualFolders();

}  // namespace rankface::gui
