#include "tools/evaluation/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"

namespace rankface::evaluation {
namespace {

constexpr double kLeft = 64;
constexpr double kRight = 660;
constexpr double kTop = 44;
constexpr double kBottom = 390;

std::string svgText(double x, double y, const char* anchor, const std::string& words, const std::string& more = "") {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)"
                       "\n",
                       x, y, anchor, more, markupText(words));
}

std::string gridLine(double x1, double y1, double x2, double y2) {
    return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#ddd"/>)"
                       "\n",
                       x1, y1, x2, y2);
}

}  // namespace

std::string RecallPlot::svg() const {
    const auto xOf = [&](double value) {
        const double share = (std::log10(value) - firstDecade) / (lastDecade - firstDecade);
        return std::lerp(kLeft, kRight, std::clamp(share, 0.0, 1.0));
    };
    const auto yOf = [&](double recall) {
        return std::lerp(kBottom, kTop, std::max(0.0, (recall - lowestRecall) / (1 - lowestRecall)));
    };
    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="700" height="440" font-family="sans-serif" font-size="13">)"
        "\n"
        R"(<rect width="700" height="440" fill="white"/>)"
        "\n";
    for (int tenth = static_cast<int>(std::ceil(lowestRecall * 10)); tenth <= 10; ++tenth) {
        const double recall = tenth / 10.0;
        svg += gridLine(kLeft, yOf(recall), kRight, yOf(recall));
        svg += svgText(kLeft - 8, yOf(recall) + 4, "end", fmt::format("{:.1f}", recall));
    }
    for (int tick = 0; tick <= 3 * (lastDecade - firstDecade); ++tick) {
        constexpr std::array kTicksOfADecade{1, 2, 5};
        const int decade = firstDecade + tick / 3;
        const double value = kTicksOfADecade[tick % 3] * std::pow(10, decade);
        svg += gridLine(xOf(value), kTop, xOf(value), kBottom);
        svg += svgText(xOf(value), kBottom + 18, "middle", fmt::format("{:g}", value));
    }
    svg += svgText((kLeft + kRight) / 2, 24, "middle", title, R"( font-size="15")");
    svg += svgText((kLeft + kRight) / 2, kBottom + 40, "middle", xTitle);
    svg += svgText(-(kTop + kBottom) / 2, 20, "middle", "recall", R"svg( transform="rotate(-90)")svg");
    for (const auto& [label, points, highlighted] : series) {
        if (points.empty()) continue;
        const char* colour = highlighted ? "#0b62c4" : "#777";
        std::string path;
        for (const auto& [x, recall] : points) path += fmt::format("{:.1f},{:.1f} ", xOf(x), yOf(recall));
        const double x = xOf(points.back().first);
        const double y = yOf(points.back().second);
        svg += fmt::format(
            R"(<polyline points="{0}" fill="none" stroke="{1}" stroke-width="2"/><circle cx="{2:.1f}" cy="{3:.1f}" r="4" fill="{1}"/>)"
            "\n",
            path, colour, x, y);
        svg += svgText(x, y - 10, x > kRight - 40 ? "end" : "middle", label, fmt::format(R"( fill="{}")", colour));
    }
    return svg + "</svg>\n";
}

}  // namespace rankface::evaluation
