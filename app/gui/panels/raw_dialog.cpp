#include "app/gui/panels/raw_dialog.hpp"

#include "app/gui/panels/widgets.hpp"
#include "app/gui/session/raw_file.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

bool numberField(const char* label, int& value) {
    const bool changed = ImGui::InputInt(label, &value, 0, 0, ImGuiInputTextFlags_AutoSelectAll);
    nameControl(label);
    return changed;
}

}  // namespace

bool RawDialog::drawFields() {
    SensorFormat& format = layout_.format;
    bool changed = numberField("Width", format.size.width);
    changed |= numberField("Height", format.size.height);
    changed |= enumBox("Pattern", kPatternNames, format.pattern);
    tooltip("The colours of the first two samples in the first two rows. Try each until skin looks right.");
    if (enumBox("Packing", kPackingNames, format.packing)) {
        format.bitDepth = bitsPerSample(format.packing);
        changed = true;
    }
    ImGui::BeginDisabled(format.packing != Packing::raw16);
    changed |= numberField("Bits", format.bitDepth);
    ImGui::EndDisabled();
    auto rowBytes = static_cast<int>(layout_.rowBytes);
    changed |= numberField("Row bytes", rowBytes);
    tooltip("The length of a row with its padding, or 0 if it has none");
    layout_.rowBytes = rowBytes;
    return changed;
}

void RawDialog::refreshPreview() {
    problem_.clear();
    try {
        const RgbaImage pixels = previewOfRaw(file_, layout_);
        preview_.upload(pixels);
        previewSize_ = pixels.size();
    } catch (const Error& error) {
        problem_ = validUtf8(error.what());
    }
}

void RawDialog::drawPreview() const {
    if (!problem_.empty()) return wrappedText(problem_);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 size(static_cast<float>(previewSize_.width), static_cast<float>(previewSize_.height));
    const float scale = std::min(room.x / size.x, room.y / size.y);
    ImGui::Image(preview_.id(), {size.x * scale, size.y * scale});
    nameControl("Preview");
}

void RawDialog::draw(Session& session) {
    constexpr const char* kTitle = "Open raw sensor frames";
    if (const std::optional<std::string> file = session.takeRawFile()) {
        file_ = *file;
        std::error_code unknown;
        layout_ = {.format = likelySensorFormat(std::filesystem::file_size(file_, unknown))};
        refreshPreview();
        ImGui::OpenPopup(kTitle);
    }
    if (!beginDialog(kTitle, {em(44), 0})) return;
    dimText("Such a file does not say how it is laid out. Change these until the picture looks right.");
    ImGui::BeginChild("layout", {em(15), em(19)});
    ImGui::PushItemWidth(em(8.5F));
    if (drawFields()) refreshPreview();
    ImGui::PopItemWidth();
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("preview", {0, em(19)}, false, ImGuiWindowFlags_NoScrollbar);
    drawPreview();
    ImGui::EndChild();
    if (endDialog({.verb = "Open", .isPossible = problem_.empty()})) session.openRaw(file_, layout_);
}

}  // namespace rankface::gui
