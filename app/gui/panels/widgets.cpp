#include "app/gui/panels/widgets.hpp"

#include <imgui_stdlib.h>

namespace rankface::gui {

void wrappedText(const std::string& text) {
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

void dimText(const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImVec4(0.65F, 0.68F, 0.72F, 1));
    wrappedText(text);
    ImGui::PopStyleColor();
}

void tooltip(const std::string& text) {
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", text.c_str());
}

bool textField(const char* label, const char* hint, std::string& text) {
    return ImGui::InputTextWithHint(label, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
}

bool choiceBox(const char* label, std::span<const std::string_view> names, int& index) {
    const int before = index;
    if (!ImGui::BeginCombo(label, std::string(names[index]).c_str())) return false;
    for (int entry = 0; entry < std::ssize(names); ++entry) {
        if (ImGui::Selectable(std::string(names[entry]).c_str(), entry == before)) index = entry;
    }
    ImGui::EndCombo();
    return index != before;
}

bool optionalSlider(const char* label, std::optional<double>& value, double fallback, float lowest, float highest,
                    const char* format, ImGuiSliderFlags flags) {
    const std::optional<double> before = value;
    ImGui::PushID(label);
    if (bool given = value.has_value(); ImGui::Checkbox("##given", &given))
        value = given ? std::optional(fallback) : std::nullopt;
    tooltip("Unticked, the default applies");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    auto shown = static_cast<float>(value.value_or(fallback));
    if (ImGui::SliderFloat(label, &shown, lowest, highest, format, flags | ImGuiSliderFlags_AlwaysClamp)) value = shown;
    ImGui::PopID();
    return value != before;
}

}  // namespace rankface::gui
