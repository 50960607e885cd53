#pragma once

#include <string>
#include <utility>
#include <vector>

namespace rankface::evaluation {

/// A chart of recall over a logarithmic x axis.
struct RecallPlot {
    struct Series {
        std::string label;  ///< Drawn at its last point.
        std::vector<std::pair<double, double>>
            points;  ///< Each is an x and a recall. A single point is drawn as a dot.
        bool highlighted = true;
    };

    std::string title;
    std::string xTitle;
    int firstDecade = 0;  ///< The axis runs between these powers of ten.
    int lastDecade = 0;
    double lowestRecall = 0;
    std::vector<Series> series{};

    [[nodiscard]] std::string svg() const;
};

}  // namespace rankface::evaluation
