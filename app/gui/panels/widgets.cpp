#include "app/gui/panels/widgets.hpp"

#include <imgui_stdlib.h>
#include <cmath>

namespace rankface::gui {
namespace {

bool isPressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#else
    return ImGui::IsKeyPressed(key, false);
#endif
}

}  // namespace

void wrappedText(const std::string& text) {
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
}

void dimText(const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour::kDim);
    wrappedText(text);
    ImGui::PopStyleColor();
}

void tooltip(const std::string& text) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) ImGui::SetTooltip("%s", text.c_str());
}

void fixedWidthText(const std::string& text, bool followsEnd) {
    ImGui::BeginChild("text", {}, true, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(fixedWidthFont());
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopFont();
    if (followsEnd && ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
}

void heading(const char* text) {
    ImGui::Spacing();
    dimText(text);
}

std::string withIcon(const char* icon, const std::string& words, const std::string& fallback) {
    if (icon == nullptr || !hasIcons()) return words.empty() ? fallback : words;
    return words.empty() ? icon : icon + ("  " + words);
}

bool litButton(const std::string& label, ImU32 lit, float width) {
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
        ImGui::PushStyleColor(part, lit != 0 ? ImGui::ColorConvertU32ToFloat4(lit) : ImGui::GetStyleColorVec4(part));
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleColor(2);
    return pressed;
}

void alignRight(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

bool beginDialog(const char* name, ImVec2 size) {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    ImGui::SetNextWindowPos(screen.GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(size.x, screen.Size.x), std::min(size.y, screen.Size.y)});
    if (!ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) return false;
    closeOnEscape();
    return true;
}

bool widgetsTakeKeys() {
    return ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void closeOnEscape() {
    if (isPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

bool isEnterPressed() {
    return isPressed(ImGuiKey_Enter);
}

ImVec2 drawBadge(ImDrawList& list, ImVec2 at, ImVec2 anchor, const std::string& text, ImU32 fill, float wrapAt) {
    const ImVec2 inner = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrapAt);
    const ImVec2 size{inner.x + em(1), inner.y + em(0.5F)};
    const ImVec2 corner{std::floor(at.x - anchor.x * size.x), std::floor(at.y - anchor.y * size.y)};
    list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, fill, em(0.25F));
    list.AddText(nullptr, 0, {corner.x + em(0.5F), corner.y + em(0.25F)}, IM_COL32_WHITE, text.c_str(), nullptr,
                 wrapAt);
    return size;
}

bool textField(const char* label, const char* hint, std::string& text) {
    return ImGui::InputTextWithHint(label, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
}

bool choiceBox(const char* label, std::span<const std::string_view> names, int& index) {
    const int before = index;
    if (!ImGui::BeginCombo(label, std::string(names[index]).c_str())) return false;
    closeOnEscape();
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
    ImGui::BeginDisabled(!value);
    if (ImGui::Button("Reset")) value.reset();
    ImGui::EndDisabled();
    tooltip("Go back to the default");
    const float taken = ImGui::GetItemRectSize().x + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - taken);
    auto shown = static_cast<float>(value.value_or(fallback));
    if (ImGui::SliderFloat(label, &shown, lowest, highest, format, flags | ImGuiSliderFlags_AlwaysClamp)) value = shown;
    ImGui::PopID();
    return value != before;
}

}  // namespace rankface::gui
