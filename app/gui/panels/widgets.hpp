#pragma once

// Small controls that several panels use.

#include <imgui.h>

#include <optional>
#include <span>
#include <string>

#include "app/gui/panels/theme.hpp"

namespace rankface::gui {

/// A length in lines of text, which follows the scaling.
inline float em(float lines) {
    return lines * ImGui::GetFontSize();
}

void wrappedText(const std::string& text);
void dimText(const std::string& text);
/// Shown when the mouse rests on the last control.
void tooltip(const std::string& text);

/// Lines that keep their columns, in a part of the window that scrolls both ways. With `followsEnd`, it stays at the
/// end of a text that grows.
void fixedWidthText(const std::string& text, bool followsEnd = false);

/// A quiet title over a group of controls.
void heading(const char* text);

/// An icon followed by words. Without words the icon stands alone, and without the icons' font, `fallback` does.
std::string withIcon(const char* icon, const std::string& words, const std::string& fallback = "");
/// A button that is filled with `lit` unless that is 0.
bool litButton(const std::string& label, ImU32 lit, float width = 0);
/// Makes the next control end so far before the right edge of the window, if there is room for that.
void alignRight(float width);
/// Begins a modal popup in the middle of the window. A height of 0 fits its content.
bool beginDialog(const char* name, ImVec2 size);
/// Call inside a menu, a list or a dialog.
void closeOnEscape();
/// For a dialog's main button.
bool isEnterPressed();
/// Whether keys go to a text field, a menu or a dialog, and are not shortcuts.
bool widgetsTakeKeys();

/// Text on a rounded patch of colour. `anchor` says which of its points lies at `at`: 0 is left or top, and 1 right or
/// bottom. Returns its size.
ImVec2 drawBadge(ImDrawList& list, ImVec2 at, ImVec2 anchor, const std::string& text, ImU32 fill, float wrapAt = 0);

/// True when Enter is pressed in it.
bool textField(const char* label, const char* hint, std::string& text);

/// Each returns true when the value has changed.
bool choiceBox(const char* label, std::span<const std::string_view> names, int& index);
/// Without a value it shows the default, which is `fallback`. With one, a button beside it goes back to that.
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
