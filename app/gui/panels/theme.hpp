#pragma once

#include <imgui.h>

namespace rankface::gui {

/// One colour for each meaning. Blue and amber stay apart for people who confuse red and green.
namespace colour {
inline constexpr ImU32 kText = IM_COL32(230, 233, 238, 255);
inline constexpr ImU32 kAccent = IM_COL32(58, 118, 232, 255);
inline constexpr ImU32 kHidden = IM_COL32(92, 156, 255, 255);
inline constexpr ImU32 kKept = IM_COL32(255, 176, 46, 255);
inline constexpr ImU32 kDoubt = IM_COL32(240, 98, 200, 255);
inline constexpr ImU32 kFace = IM_COL32(0, 255, 64, 255);
inline constexpr ImU32 kFacesFound = IM_COL32(40, 150, 110, 255);
inline constexpr ImU32 kRegion = IM_COL32(255, 200, 0, 255);
inline constexpr ImU32 kCorner = IM_COL32(255, 0, 255, 255);
inline constexpr ImU32 kBlockA = IM_COL32(92, 156, 255, 255);
inline constexpr ImU32 kBlockB = IM_COL32(255, 176, 46, 255);
inline constexpr ImU32 kPinned = IM_COL32(92, 156, 255, 255);
inline constexpr ImU32 kCurrent = IM_COL32(255, 176, 46, 255);
inline constexpr ImU32 kRecording = IM_COL32(229, 40, 48, 255);
inline constexpr ImU32 kProblem = IM_COL32(176, 32, 32, 255);
inline constexpr ImU32 kWarning = kKept;
inline constexpr ImU32 kPassed = IM_COL32(77, 204, 255, 255);
inline constexpr ImU32 kFailed = IM_COL32(255, 102, 77, 255);
inline constexpr ImU32 kDim = IM_COL32(154, 161, 174, 255);
inline constexpr ImU32 kGroove = IM_COL32(38, 41, 49, 255);
inline constexpr ImU32 kFilledGroove = IM_COL32(72, 78, 92, 255);
inline constexpr ImU32 kShade = IM_COL32(12, 13, 16, 205);
}  // namespace colour

/// A person's own colour, wherever they are shown. Ids that are close get hues that are far apart.
ImU32 colourOfPerson(int id);

/// Glyphs of Font Awesome 4.
namespace icon {
inline constexpr const char* kLive = "\uf03d";
inline constexpr const char* kReview = "\uf0c0";
inline constexpr const char* kInspect = "\uf1de";
inline constexpr const char* kOpen = "\uf07c";
inline constexpr const char* kCamera = "\uf083";
inline constexpr const char* kSnapshot = "\uf030";
inline constexpr const char* kRecord = "\uf111";
inline constexpr const char* kSend = "\uf1d8";
inline constexpr const char* kExport = "\uf019";
inline constexpr const char* kUndo = "\uf0e2";
inline constexpr const char* kRedo = "\uf01e";
inline constexpr const char* kFullScreen = "\uf065";
inline constexpr const char* kPlay = "\uf04b";
inline constexpr const char* kPause = "\uf04c";
inline constexpr const char* kBack = "\uf048";
inline constexpr const char* kForward = "\uf051";
inline constexpr const char* kLoop = "\uf079";
inline constexpr const char* kPrevious = "\uf053";
inline constexpr const char* kNext = "\uf054";
inline constexpr const char* kUp = "\uf077";
inline constexpr const char* kDown = "\uf078";
inline constexpr const char* kVisible = "\uf06e";
inline constexpr const char* kHidden = "\uf070";
inline constexpr const char* kSplit = "\uf0c4";
inline constexpr const char* kJoin = "\uf0c1";
inline constexpr const char* kDelete = "\uf1f8";
inline constexpr const char* kTick = "\uf00c";
inline constexpr const char* kFolder = "\uf07b";
inline constexpr const char* kMirror = "\uf0ec";
inline constexpr const char* kFrame = "\uf125";
inline constexpr const char* kSound = "\uf028";
inline constexpr const char* kSilent = "\uf026";
inline constexpr const char* kHome = "\uf015";
}  // namespace icon

/// Sets the fonts, the colours and the sizes. `density` is how many pixels of the screen make one unit of the window.
void applyTheme(float scale, float density);
/// False if their font is not installed. Buttons then have their words alone.
bool hasIcons();
/// For tables and code. It is valid until the theme is applied again.
ImFont* fixedWidthFont();

}  // namespace rankface::gui
