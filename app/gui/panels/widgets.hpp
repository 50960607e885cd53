#pragma once

// Small controls that several panels use. Each gets its label as its name, so that a test can find it. A label follows
// Dear ImGui's rules: "##name" shows nothing, and "words###name" shows the words.

#include <imgui.h>

#include <optional>
#include <span>
#include <string>

#include "app/gui/panels/control_names.hpp"
#include "app/gui/panels/theme.hpp"

namespace rankface::gui {

/// A length in lines of text, which follows the scaling.
inline float em(float lines) {
    return lines * ImGui::GetFontSize();
}

/// As a width, it takes all the room that is left.
inline constexpr float kRestOfLine = -1;

/// These two stay on one line.
void plainText(const std::string& text);
void colouredText(ImU32 shade, const std::string& text);
void wrappedText(const std::string& text);
void dimText(const std::string& text);
/// Shown when the mouse rests on the last control.
void tooltip(const std::string& text);

/// Lines that keep their columns, in a part of the window that scrolls both ways.
void fixedWidthText(const std::string& text);

/// A quiet title over a group of controls.
void heading(const std::string& text);

/// An icon followed by words. Without words the icon stands alone, and without the icons' font, `fallback` does.
std::string withIcon(const char* icon, const std::string& words, const std::string& fallback = "");
bool button(const std::string& label, float width = 0);
/// A button that is filled with `lit` unless that is 0.
bool litButton(const std::string& label, ImU32 lit, float width = 0);
/// An area that takes clicks, and draws nothing.
bool clickArea(const std::string& name, ImVec2 size, ImGuiButtonFlags flags = 0);
bool checkBox(const char* label, bool& value);
bool beginMenu(const std::string& label, bool isEnabled = true);
bool menuItem(const std::string& label, const std::string& key = "", bool isTicked = false);
/// A drop-down list, which `ImGui::EndCombo` ends.
bool beginList(const char* label, const std::string& shown, ImGuiComboFlags flags = 0);
bool listEntry(const std::string& label, bool isSelected = false, ImVec2 size = {});

/// Puts what comes next, which has this width, at the right end of the current line.
void alignRight(float width);
/// Begins a modal popup in the middle of the window. A height of 0 fits its content.
bool beginDialog(const char* name, ImVec2 size);
/// A dialog's first field. It takes the keyboard when the dialog appears. True when Enter is pressed in it.
bool dialogField(const char* label, std::string& text);
struct DialogAnswer {
    const char* verb = "";  ///< For the main button.
    bool isPossible = true;
    bool wasEntered = false;  ///< Enter in a field counts as that button.
};
/// Ends a dialog with its main button and Cancel. True if it was confirmed.
bool endDialog(const DialogAnswer& answer);
/// The title of the dialog that has been drawn in this frame, or an empty one.
std::string openDialog();
/// Call inside a menu, a list or a dialog.
void closeOnEscape();
/// For a dialog's main button.
bool isEnterPressed();
/// Whether keys go to a text field, a menu or a dialog, and are not shortcuts.
bool widgetsTakeKeys();

ImVec2 badgeSize(const std::string& text, float wrapAt = 0);
/// Text on a rounded patch of colour. `anchor` says which of its points lies at `at`: 0 is left or top, and 1 right or
/// bottom. Returns its size.
ImVec2 drawBadge(ImDrawList& list, ImVec2 at, ImVec2 anchor, const std::string& text, ImU32 fill, float wrapAt = 0);

/// True when Enter is pressed in it.
bool textField(const char* label, const char* hint, std::string& text);

/// Each returns true when the value has changed.
bool choiceBox(const char* label, std::span<const std::string_view> names, int& index);
bool slider(const char* label, double& value, double lowest, double highest, const char* format);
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
