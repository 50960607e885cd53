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

std::string_view nameInLabel(std::string_view label) {
    if (const std::size_t mark = label.find("###"); mark != std::string_view::npos) return label.substr(mark + 3);
    if (label.starts_with("##")) return label.substr(2);
    return label.substr(0, label.find("##"));
}

struct DrawnDialog {
    std::string title;
    int frame = -1;
};

DrawnDialog& lastDialog() {
    static DrawnDialog dialog;
    return dialog;
}

}  // namespace

void plainText(const std::string& text) {
    ImGui::TextUnformatted(text.c_str());
}

void colouredText(ImU32 shade, const std::string& text) {
    ImGui::PushStyleColor(ImGuiCol_Text, shade);
    plainText(text);
    ImGui::PopStyleColor();
}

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

void fixedWidthText(const std::string& text) {
    ImGui::BeginChild("text", {}, true, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(fixedWidthFont());
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopFont();
    ImGui::EndChild();
}

void heading(const std::string& text) {
    ImGui::Spacing();
    dimText(text);
}

std::string withIcon(const char* icon, const std::string& words, const std::string& fallback) {
    if (icon == nullptr || !hasIcons()) return words.empty() ? fallback : words;
    return words.empty() ? icon : icon + ("  " + words);
}

bool button(const std::string& label, float width) {
    return litButton(label, 0, width);
}

bool litButton(const std::string& label, ImU32 lit, float width) {
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered})
        ImGui::PushStyleColor(part, lit != 0 ? ImGui::ColorConvertU32ToFloat4(lit) : ImGui::GetStyleColorVec4(part));
    const bool pressed = ImGui::Button(label.c_str(), {width, 0});
    ImGui::PopStyleColor(2);
    nameControl(nameInLabel(label), lit != 0);
    return pressed;
}

bool clickArea(const std::string& name, ImVec2 size, ImGuiButtonFlags flags) {
    const bool clicked = ImGui::InvisibleButton(name.c_str(), size, flags);
    nameControl(name);
    return clicked;
}

bool checkBox(const char* label, bool& value) {
    const bool changed = ImGui::Checkbox(label, &value);
    nameControl(nameInLabel(label), value);
    return changed;
}

bool beginMenu(const std::string& label, bool isEnabled) {
    const bool isOpen = ImGui::BeginMenu(label.c_str(), isEnabled);
    if (!isOpen && isEnabled) nameControl(label);  // Once it is open, the last item is its own window.
    return isOpen;
}

bool menuItem(const std::string& label, const std::string& key, bool isTicked) {
    const bool chosen = ImGui::MenuItem(label.c_str(), key.c_str(), isTicked);
    nameControl(nameInLabel(label), isTicked);
    return chosen;
}

bool beginList(const char* label, const std::string& shown, ImGuiComboFlags flags) {
    const bool isOpen = ImGui::BeginCombo(label, shown.c_str(), flags);
    if (isOpen) {
        closeOnEscape();
    } else {
        nameControl(nameInLabel(label));
    }
    return isOpen;
}

bool listEntry(const std::string& label, bool isSelected, ImVec2 size) {
    const bool chosen = ImGui::Selectable(label.c_str(), isSelected, 0, size);
    nameControl(nameInLabel(label), isSelected);
    return chosen;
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
    const std::string_view label = name;
    lastDialog() = {.title = std::string(label.substr(0, label.find("###"))), .frame = ImGui::GetFrameCount()};
    return true;
}

std::string openDialog() {
    return lastDialog().frame == ImGui::GetFrameCount() ? lastDialog().title : "";
}

bool dialogField(const char* label, std::string& text) {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-em(3.5F));
    const bool entered =
        ImGui::InputText(label, &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    nameControl(nameInLabel(label));
    return entered;
}

bool endDialog(const DialogAnswer& answer) {
    ImGui::Spacing();
    ImGui::BeginDisabled(!answer.isPossible);
    const bool pressed = litButton(answer.verb, colour::kAccent, em(7));
    ImGui::EndDisabled();
    const bool confirmed = (pressed || answer.wasEntered) && answer.isPossible;
    ImGui::SameLine();
    if (button("Cancel", em(7)) || confirmed) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return confirmed;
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

ImVec2 badgeSize(const std::string& text, float wrapAt) {
    const ImVec2 inner = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrapAt);
    return {inner.x + em(1), inner.y + em(0.5F)};
}

ImVec2 drawBadge(ImDrawList& list, ImVec2 at, ImVec2 anchor, const std::string& text, ImU32 fill, float wrapAt) {
    const ImVec2 size = badgeSize(text, wrapAt);
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(fill);
    const bool isLight = 0.3F * parts.x + 0.59F * parts.y + 0.11F * parts.z > 0.45F;
    const ImVec2 corner{std::floor(at.x - anchor.x * size.x), std::floor(at.y - anchor.y * size.y)};
    list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, fill, em(0.25F));
    list.AddText(nullptr, 0, {corner.x + em(0.5F), corner.y + em(0.25F)}, isLight ? IM_COL32_BLACK : IM_COL32_WHITE,
                 text.c_str(), nullptr, wrapAt);
    return size;
}

bool textField(const char* label, const char* hint, std::string& text) {
    const bool entered = ImGui::InputTextWithHint(label, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
    nameControl(nameInLabel(label));
    return entered;
}

bool choiceBox(const char* label, std::span<const std::string_view> names, int& index) {
    const int before = index;
    if (!beginList(label, std::string(names[index]))) return false;
    for (int entry = 0; entry < std::ssize(names); ++entry) {
        if (listEntry(std::string(names[entry]), entry == before)) index = entry;
    }
    ImGui::EndCombo();
    return index != before;
}

bool slider(const char* label, double& value, double lowest, double highest, const char* format) {
    const bool changed = ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &lowest, &highest, format,
                                             ImGuiSliderFlags_AlwaysClamp);
    nameControl(nameInLabel(label));
    return changed;
}

bool optionalSlider(const char* label, std::optional<double>& value, double fallback, float lowest, float highest,
                    const char* format, ImGuiSliderFlags flags) {
    const std::optional<double> before = value;
    ImGui::PushID(label);
    ImGui::BeginDisabled(!value);
    if (button(std::string("Reset###Reset ") + label)) value.reset();
    ImGui::EndDisabled();
    tooltip("Go back to the default");
    const float taken = ImGui::GetItemRectSize().x + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::CalcItemWidth() - taken);
    auto shown = static_cast<float>(value.value_or(fallback));
    if (ImGui::SliderFloat(label, &shown, lowest, highest, format, flags | ImGuiSliderFlags_AlwaysClamp)) value = shown;
    nameControl(label);
    ImGui::PopID();
    return value != before;
}

}  // namespace rankface::gui
