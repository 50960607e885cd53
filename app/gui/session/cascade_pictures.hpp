#pragma once

// Pictures of what a cascade works on. They are made on the CPU.

#include "detector/gl/gpu_scanner.hpp"

namespace rankface::gui {

GreyImage pixelsOf(Frame& frame, const Level& level);
/// The finest level with no side longer than this, or else the last one. The plan must have a level.
int firstLevelWithin(const ScanPlan& plan, int side);

/// One of a plan's atlases, drawn as the GPU draws it, with a line around each tile.
RgbaImage atlasOf(Frame& frame, const ScanPlan& plan, const Cascade& cascade, const gl::Atlas& atlas);

/// The heat map's colours. 0 is a clear blue, for a window that the first stage rejects. They go through red and yellow
/// to white at 1, for a window that no stage rejects.
Rgba heatColour(double heat);
/// A pixel for each window.
RgbaImage heatMap(const Cascade& cascade, GreyView picture, Score startScore);

}  // namespace rankface::gui
