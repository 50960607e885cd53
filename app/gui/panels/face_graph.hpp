#pragma once

#include <imgui.h>

#include "app/gui/panels/time_axis.hpp"
#include "pipeline/people/survey.hpp"

namespace rankface::gui {

/// Draws how many faces there are over time, as a stack of the people's colours, and the cuts. If someone is
/// `selected`, the others are dimmed, and a strip below shows when that person is there. The work goes by the width in
/// pixels, and not by the length of the video.
void drawFaceGraph(ImDrawList& list, const pipeline::Survey& survey, int selected, const TimeAxis& axis, float top,
                   float bottom);

/// A line for each of these times, which must be in order. It too draws at most one for each pixel.
void drawCutLines(ImDrawList& list, std::span<const double> cuts, const TimeAxis& axis, float top, float bottom);

}  // namespace rankface::gui
