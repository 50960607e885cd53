#include "app/gui/panels/open_dialog.hpp"

#include "app/gui/panels/widgets.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace fs = std::filesystem;

void OpenDialog::show(std::string what, std::string extension) {
    what_ = std::move(what);
    extension_ = std::move(extension);
    typed_.clear();
    open_ = appearing_ = true;
}

void OpenDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_.clear();
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        const std::string extension = lowerExtension(name);
        std::error_code ignored;
        const bool isFolder = entry->is_directory(ignored);
        const bool wanted = extension_.empty()
                                ? media::hasMediaExtension(name) || extension == ".xml" || extension == ".ppl"
                                : extension == extension_;
        if (!name.starts_with('.') && (isFolder || wanted)) entries_.push_back(name + (isFolder ? "/" : ""));
    }
    std::sort(entries_.begin(), entries_.end(), [](const std::string& a, const std::string& b) {
        return std::pair(!a.ends_with('/'), lowerCase(a)) < std::pair(!b.ends_with('/'), lowerCase(b));
    });
    entries_.insert(entries_.begin(), "../");
}

void OpenDialog::choose(Session& session, const std::string& name) {
    std::error_code ignored;
    const fs::path path = folder_ / name;
    if (fs::is_directory(path, ignored)) {
        typed_.clear();
        return enter(path);
    }
    session.settings.browseFolder = folder_;
    session.open(fs::exists(path, ignored) ? path.string() : name);
    open_ = false;
}

void OpenDialog::draw(Session& session) {
    if (appearing_) {
        enter(session.settings.browseFolder.empty() ? "." : session.settings.browseFolder);
        ImGui::OpenPopup("Open");
    }
    ImGui::SetNextWindowSize({em(38), em(26)}, ImGuiCond_FirstUseEver);
    if (!ImGui::BeginPopupModal("Open", &open_)) return;
    dimText(fmt::format("Choose {}, in {}", what_, folder_.string()));
    if (std::exchange(appearing_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    std::string chosen =
        textField("##name", "or type a path, camera:N or a URL, and press Enter", typed_) ? typed_ : "";
    ImGui::BeginChild("files", {}, true);
    ImGuiListClipper visible;
    for (visible.Begin(countOf(entries_)); visible.Step();) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
            if (ImGui::Selectable(entries_[index].c_str())) chosen = entries_[index];
        }
    }
    ImGui::EndChild();
    if (!chosen.empty()) choose(session, chosen);
    if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) open_ = false;
    if (!open_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace rankface::gui
