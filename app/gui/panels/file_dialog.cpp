#include "app/gui/panels/file_dialog.hpp"

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/user_folders.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace fs = std::filesystem;

void Interface::chooseToOpen(std::string title, std::string extension) {
    const auto open = [this](const std::string& name) { session.open(name); };
    files.show({.title = std::move(title), .extension = std::move(extension), .onChosen = open});
}

void FileDialog::show(Request request) {
    request_ = std::move(request);
    typed_.clear();
    usualFolders_ = usualFolders();
    appearing_ = true;
}

bool FileDialog::isWanted(const std::string& file) const {
    if (request_.purpose == Purpose::chooseFolder) return false;
    const std::string extension = lowerExtension(file);
    if (!request_.extension.empty()) return extension == request_.extension;
    constexpr std::array kOthers{".json", ".xml", ".ppl", ".raw", ".bayer"};
    return media::hasMediaExtension(file) || std::ranges::count(kOthers, extension) > 0;
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    folder_ = canonicalPath(folder);
    entries_.clear();
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (isHidden(entry->path())) continue;
        if (std::error_code ignored; entry->is_directory(ignored)) {
            entries_.push_back(name + "/");
        } else if (isWanted(name)) {
            entries_.push_back(name);
        }
    }
    std::ranges::sort(entries_, {},
                      [](const std::string& name) { return std::pair(!name.ends_with('/'), lowerCase(name)); });
    entries_.insert(entries_.begin(), "../");
    for (const fs::path& drive : drives()) entries_.push_back(drive.generic_string());
}

std::string FileDialog::drawEntries() const {
    std::string clicked;
    ImGui::BeginChild("files", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGuiListClipper visible;
    visible.Begin(countOf(entries_));
    while (visible.Step()) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
            // The name is drawn as text, since a label would end at "##".
            const std::string& name = entries_[index];
            ImGui::PushID(index);
            if (ImGui::Selectable("##entry")) clicked = name;
            nameControl(name);
            ImGui::PopID();
            ImGui::SameLine();
            plainText(withIcon(name.ends_with('/') ? icon::kFolder : nullptr, validUtf8(name)));
        }
    }
    ImGui::EndChild();
    return clicked;
}

void FileDialog::drawUsualFolders() {
    for (const fs::path& folder : usualFolders_) {
        const bool isHome = folder == usualFolders_.front();
        const std::string name = isHome ? "Home" : validUtf8(folder.filename().string());
        if (!isHome) ImGui::SameLine();
        if (button(fmt::format("{}###Folder: {}", withIcon(isHome ? icon::kHome : nullptr, name), name))) enter(folder);
    }
}

std::string FileDialog::drawButtons() const {
    if (request_.purpose == Purpose::chooseFolder)
        return litButton("Use this folder", colour::kAccent) ? (folder_ / withHomeSpeltOut(typed_)).string() : "";
    std::string chosen;
    ImGui::BeginDisabled(typed_.empty());
    if (litButton(isSaving() ? "Save" : "Open", colour::kAccent, em(6))) chosen = typed_;
    ImGui::EndDisabled();
    if (!isSaving() && request_.extension.empty()) {
        ImGui::SameLine();
        if (button("Review this whole folder")) chosen = folder_.string();
        tooltip("Analyse every photo and video in it, and in the folders below");
    }
    return chosen;
}

void FileDialog::choose(std::string name, fs::path& lastFolder) const {
    lastFolder = folder_;
    if (isSaving() && lowerExtension(name) != request_.extension) name += request_.extension;
    // A name that is no file here may be that of a camera or a URL, and is passed on as it was typed.
    std::error_code ignored;
    const bool isPath = request_.purpose != Purpose::open || fs::exists(folder_ / name, ignored);
    request_.onChosen(isPath ? (folder_ / name).string() : name);
}

void FileDialog::draw(fs::path& lastFolder) {
    const std::string name = request_.title + "###files";
    if (appearing_) {
        enter(lastFolder.empty() ? "." : lastFolder);
        ImGui::OpenPopup(name.c_str());
    }
    if (!beginDialog(name.c_str(), {em(42), em(30)})) return;
    drawUsualFolders();
    dimText(validUtf8(folder_.string()));
    if (std::exchange(appearing_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-em(3.5F));
    std::string chosen;
    const bool opens = request_.purpose == Purpose::open;
    if (textField("Name", opens ? "a path, camera:N or a URL, and Enter" : "a name, and Enter", typed_))
        chosen = typed_;
    // Whoever types "~" wants to look there, and not to have every file in it analysed.
    if (opens && (chosen == "~" || chosen == "~/")) {
        enter(withHomeSpeltOut(chosen));
        chosen.clear();
        typed_.clear();
    }
    if (const std::string clicked = drawEntries(); clicked.ends_with('/')) {
        enter(folder_ / clicked);
    } else if (!clicked.empty() && isSaving()) {
        typed_ = clicked;
    } else if (!clicked.empty()) {
        chosen = clicked;
    }
    if (std::string pressed = drawButtons(); !pressed.empty()) chosen = std::move(pressed);
    ImGui::SameLine();
    if (button("Cancel") || !chosen.empty()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (!chosen.empty()) choose(withHomeSpeltOut(chosen), lastFolder);
}

}  // namespace rankface::gui
