#pragma once

#include <imgui.h>

#include "app/gui/panels/time_axis.hpp"
#include "pipeline/people/survey.hpp"

namespace rankface::gui {

/// How many faces there are over time, as a stack of the people's colours, and the cuts. The work goes by the width in
/// pixels, and not by the length of the video.
class FaceGraph {
public:
    /// If someone is `selected`, the others are dimmed, and a strip below shows when that person is there.
    void draw(ImDrawList& list, const pipeline::Survey& survey, int selected, const TimeAxis& axis, float top,
              float bottom);

private:
    /// All that decides which frame each column shows.
    struct Layout {
        const pipeline::Survey* survey = nullptr;
        std::size_t frameCount = 0;
        TimeAxis axis{};

        bool operator==(const Layout&) const = default;
    };

    void layOut(const Layout& layout);

    Layout layout_;
    std::vector<std::vector<int>> columns_;  ///< The ids in the busiest frame of each, as far as there are frames.
};

/// A line for each of these times, which must be in order. It too draws at most one for each pixel.
void drawCutLines(ImDrawList& list, std::span<const double> cuts, const TimeAxis& axis, float top, float bottom);

}  // namespace rankface::gui
