#pragma once

// The way of single windows through a cascade, stage by stage.

#include "detector/reference/reference.hpp"
#include "detector/search/frame.hpp"
#include "detector/search/method.hpp"

namespace rankface::explaining {

/// What one stage saw of a window, and what it made of that.
struct StageStory {
    Feature feature;
    reference::BlockValues values{};  ///< Row by row: sums at 16 bits, and rounded means at 8.
    int rankA = 0;
    int rankB = 0;
    Score prediction = 0;
    Score score = 0;  ///< The running one, after this stage.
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

/// For each level of an upright plan, the window that gets farthest of those whose face has its centre near this point.
/// The frame must have the method's tone curve.
std::vector<WindowStory> bestWindowsAt(Frame& frame, const Method& method, const ScanPlan& plan, FacePoint point);

}  // namespace rankface::explaining
