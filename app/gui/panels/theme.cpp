#include "app/gui/panels/theme.hpp"

#include <array>
#include <cmath>

#include "base/system.hpp"

namespace rankface::gui {
namespace {

constexpr float kFontSize = 16;
constexpr float kRounding = 4;

const std::string& iconFont() {
    static const std::string file = findFont("fontawesome-webfont.ttf").string();
    return file;
}

void loadFonts(float pixels) {
    static constexpr std::array<ImWchar, 5> kLatinGreekCyrillic{0x20, 0x4ff, 0x2010, 0x2027, 0};
    static constexpr std::array<ImWchar, 3> kIcons{0xf000, 0xf1ff, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    ImFontConfig config;
    config.SizePixels = pixels;
    const std::string text = findFont("DejaVuSans.ttf").string();
    if (text.empty() || fonts.AddFontFromFileTTF(text.c_str(), pixels, nullptr, kLatinGreekCyrillic.data()) == nullptr)
        fonts.AddFontDefault(&config);
    config.MergeMode = true;  // The icons become part of the text font.
    config.GlyphMinAdvanceX = pixels;
    if (hasIcons()) fonts.AddFontFromFileTTF(iconFont().c_str(), 0.9F * pixels, &config, kIcons.data());
    config.MergeMode = false;
    config.GlyphMinAdvanceX = 0;
    const std::string code = findFont("DejaVuSansMono.ttf").string();
    if (code.empty() || fonts.AddFontFromFileTTF(code.c_str(), 0.9F * pixels) == nullptr) fonts.AddFontDefault(&config);
}

}  // namespace

ImU32 colourOfPerson(int id) {
    if (id <= 1) return colour::kFace;
    constexpr double kHueOfFirst = 0.375;
    constexpr double kGoldenAngle = 0.381966;
    const auto hue = static_cast<float>(std::fmod(kHueOfFirst + (id - 1) * kGoldenAngle, 1));
    // After eight hues they come close to earlier ones, so every other eight are paler.
    const float saturation = (id - 1) / 8 % 2 == 0 ? 0.7F : 0.4F;
    const bool isDeepBlue = hue > 0.6F && hue < 0.78F;  // It would be too dark to read.
    return ImColor::HSV(hue, isDeepBlue ? 0.75F * saturation : saturation, 1);
}

bool hasIcons() {
    return !iconFont().empty();
}

ImFont* fixedWidthFont() {
    return ImGui::GetIO().Fonts->Fonts.back();
}

void applyTheme(float scale, float density) {
    loadFonts(kFontSize * scale * density);
    ImGui::GetIO().FontGlobalScale = 1 / density;

    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.WindowPadding = {10, 8};
    style.FramePadding = {9, 5};
    style.ItemSpacing = {6, 6};
    style.FrameRounding = kRounding;
    style.GrabRounding = kRounding;
    style.PopupRounding = kRounding;
    style.TabRounding = kRounding;
    style.ScrollbarSize = 11;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);

    const auto set = [&](std::initializer_list<ImGuiCol> parts, ImU32 value) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
    };
    set({ImGuiCol_Text}, colour::kText);
    set({ImGuiCol_TextDisabled}, colour::kDim);
    set({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, IM_COL32(27, 29, 35, 255));
    set({ImGuiCol_MenuBarBg}, IM_COL32(20, 22, 26, 255));
    set({ImGuiCol_PopupBg}, IM_COL32(35, 38, 46, 255));
    set({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab, ImGuiCol_Separator, ImGuiCol_TitleBg,
         ImGuiCol_TitleBgActive, ImGuiCol_ResizeGrip},
        IM_COL32(48, 52, 63, 255));
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_Border, ImGuiCol_ScrollbarGrab},
        IM_COL32(64, 70, 85, 255));
    set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_TabHovered, ImGuiCol_PlotHistogram},
        colour::kAccent);
    // A slider's value is written over its grab, and must stay readable there.
    set({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}, IM_COL32(58, 118, 232, 150));
    set({ImGuiCol_CheckMark, ImGuiCol_PlotLines}, IM_COL32(126, 174, 255, 255));
    set({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 140));
}

}  // namespace rankface::gui
