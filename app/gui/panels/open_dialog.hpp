#pragma once

#include "app/gui/session/session.hpp"

namespace rankface::gui {

/// Picks a file from a folder, or takes any source that is typed.
class OpenDialog {
public:
    /// `extension` limits the files that are listed; empty lists all that the window can open.
    void show(std::string what, std::string extension);
    void draw(Session& session);
    [[nodiscard]] bool isOpen() const { return open_; }

private:
    void enter(const std::filesystem::path& folder);
    void choose(Session& session, const std::string& name);

    bool open_ = false;
    bool appearing_ = false;
    std::string what_;
    std::string extension_;
    std::string typed_;
    std::filesystem::path folder_;
    std::vector<std::string> entries_;  // Folders end in a slash.
};

}  // namespace rankface::gui
