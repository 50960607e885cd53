#pragma once

#include <string>
#include <utility>
#include <vector>

namespace rankface::evaluation {

/// Recall against something on a logarithmic axis.
struct RecallPlot {
    struct Series {
        std::string label;                              ///< Drawn at its last point.
        std::vector<std::pair<double, double>> points;  ///< One is a dot; more are a line.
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
