#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace rankface::gui {

/// Picks a file or a folder, or takes any name that is typed.
class FileDialog {
public:
    enum class Purpose { open, save, chooseFolder };
    struct Request {
        std::string title;
        std::string extension;  ///< Limits the files that are listed. Empty lists all that the window can open.
        Purpose purpose = Purpose::open;
        std::function<void(const std::string&)> onChosen;
    };

    void show(Request request);
    /// It starts in `lastFolder`, and leaves there the folder in which something was chosen.
    void draw(std::filesystem::path& lastFolder);

private:
    [[nodiscard]] bool isWanted(const std::string& file) const;
    void enter(const std::filesystem::path& folder);
    [[nodiscard]] bool isSaving() const { return request_.purpose == Purpose::save; }
    void drawUsualFolders();
    /// The name that was chosen by a button, or an empty one.
    [[nodiscard]] std::string drawButtons() const;
    void choose(std::string name, std::filesystem::path& lastFolder) const;
    /// The name that was clicked, or an empty one.
    [[nodiscard]] std::string drawEntries() const;

    Request request_;
    bool appearing_ = false;
    std::string typed_;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> usualFolders_;
    std::vector<std::string> entries_;  // Folders end in a slash.
};

}  // namespace rankface::gui
