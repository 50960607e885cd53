#pragma once

// Small controls that several panels use.

#include <imgui.h>

#include <optional>
#include <span>
#include <string>

namespace rankface::gui {

/// A length in lines of text, which follows the scaling.
inline float em(float lines) {
    return lines * ImGui::GetFontSize();
}

void wrappedText(const std::string& text);
void dimText(const std::string& text);
/// Shown when the mouse rests on the last control.
void tooltip(const std::string& text);

/// True when Enter is pressed in it.
bool textField(const char* label, const char* hint, std::string& text);

/// Each returns true when the value has changed.
bool choiceBox(const char* label, std::span<const std::string_view> names, int& index);
/// With a check box that gives the value back to its default, which is `fallback`.
bool optionalSlider(const char* label, std::optional<double>& value, double fallback, float lowest, float highest,
                    const char* format, ImGuiSliderFlags flags = 0);

template <typename Enum>
bool enumBox(const char* label, std::span<const std::string_view> names, Enum& value) {
    int index = static_cast<int>(value);
    const bool changed = choiceBox(label, names, index);
    value = static_cast<Enum>(index);
    return changed;
}

}  // namespace rankface::gui
