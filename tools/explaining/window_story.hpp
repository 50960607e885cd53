#pragma once

// Records what each stage of a cascade does to a single window, for showing it to the user.

#include "detector/reference/reference.hpp"
#include "detector/search/frame.hpp"
#include "detector/search/method.hpp"

namespace rankface::explaining {

/// The input and the result of one stage for one window.
struct StageStory {
    Feature feature;
    reference::BlockValues values{};  ///< The blocks, row by row: sums at precision 16, and rounded means at 8.
    int rankA = 0;
    int rankB = 0;
    Score prediction = 0;
    Score score = 0;  ///< The window's total after this stage.
    Score rejectBelow = 0;
};

struct WindowStory {
    Window window;  ///< With its last score.
    Size size;      ///< In the pixels of its level.
    Box area;       ///< The whole window, in the frame's pixels.
    Box face;       ///< The part of it that a face would fill.
    bool rejected = false;
    std::vector<StageStory> stages{};  ///< Those that ran. If the window was rejected, the last one did that.
};

/// Looks at the windows whose face would have its centre near `point`, and returns for each level of the pyramid the
/// one that gets farthest through the cascade. The plan must be upright, and the frame must have had the tone curve.
std::vector<WindowStory> bestWindowsAt(Frame& frame, const Method& method, const ScanPlan& plan, FacePoint point);

}  // namespace rankface::explaining
