#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace rankface::gui {

/// Picks a file or a folder, or takes any name that is typed.
class FileDialog {
public:
    struct Request {
        std::string title;
        std::string extension;  ///< Limits the files that are listed. Empty lists all that the window can open.
        bool saving = false;
        std::function<void(const std::string&)> onChosen;
    };

    void show(Request request);
    /// It starts in `lastFolder`, and leaves there the folder in which something was chosen.
    void draw(std::filesystem::path& lastFolder);

private:
    [[nodiscard]] bool isWanted(const std::string& file) const;
    void enter(const std::filesystem::path& folder);
    /// The name that was clicked, or an empty one.
    [[nodiscard]] std::string drawEntries() const;

    Request request_;
    bool appearing_ = false;
    std::string typed_;
    std::filesystem::path folder_;
    std::vector<std::string> entries_;  // Folders end in a slash.
};

}  // namespace rankface::gui
