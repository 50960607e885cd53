#include "app/gui/session/user_folders.hpp"

#include <fstream>

#include "base/system.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

/// Linux desktops name these folders in the user's language, and list them in the file user-dirs.dirs.
std::filesystem::path userFolder(const std::string& key, const char* englishName) {
    std::ifstream lines(configFolder().parent_path() / "user-dirs.dirs");
    const std::string start = "XDG_" + key + "_DIR=\"";
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with(start)) continue;
        const std::string value = line.substr(start.size(), line.rfind('"') - start.size());
        return replaceAll(value, "$HOME", homeFolder().string());
    }
    return homeFolder() / englishName;
}

}  // namespace

std::string withHomeSpeltOut(const std::string& typed) {
    const bool startsAtHome = typed == "~" || typed.starts_with("~/") || typed.starts_with("~\\");
    return startsAtHome && !homeFolder().empty() ? homeFolder().string() + typed.substr(1) : typed;
}

std::vector<std::filesystem::path> usualFolders() {
    if (homeFolder().empty()) return {};
    std::vector<std::filesystem::path> folders{homeFolder()};
    for (const auto& [key, englishName] : {std::pair("DESKTOP", "Desktop"),
                                           {"DOCUMENTS", "Documents"},
                                           {"DOWNLOAD", "Downloads"},
                                           {"PICTURES", "Pictures"},
                                           {"VIDEOS", "Videos"}}) {
        const std::filesystem::path folder = userFolder(key, englishName);
        // A folder that the user has turned off is listed as the home folder.
        std::error_code ignored;
        if (std::filesystem::is_directory(folder, ignored) &&
            !std::filesystem::equivalent(folder, homeFolder(), ignored))
            folders.push_back(folder);
    }
    return folders;
}

}  // namespace rankface::gui
