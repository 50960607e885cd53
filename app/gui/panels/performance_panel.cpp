#include <cmath>

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

namespace {

/// The next of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least as large.
float roundedUp(float value) {
    const float decade = std::pow(10.0F, std::floor(std::log10(std::max(value, 0.1F))));
    for (const float step : {1.0F, 2.0F, 5.0F}) {
        if (value <= step * decade) return step * decade;
    }
    return 10 * decade;
}

/// A graph of milliseconds, with its scale on the right.
void drawHistory(const History& history, const std::string& caption) {
    const std::vector<float>& values = history.values();
    const float highest = roundedUp(values.empty() ? 0 : std::ranges::max(values));
    plainText(caption);
    ImGui::PushID(&history);
    ImGui::PlotLines("##plot", values.data(), countOf(values), 0, nullptr, 0, highest,
                     {ImGui::GetContentRegionAvail().x - em(3.6F), em(2.1F)});
    ImGui::PopID();
    const float left = ImGui::GetItemRectMax().x + em(0.3F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(nullptr, em(0.85F), {left, ImGui::GetItemRectMin().y}, colour::kDim,
                 fmt::format("{:g} ms", highest).c_str());
    list.AddText(nullptr, em(0.85F), {left, ImGui::GetItemRectMax().y - em(0.85F)}, colour::kDim, "0");
}

void drawStepTime(const char* name, const History& history) {
    drawHistory(history, fmt::format("{} {:.2f} ms", name, history.mean()));
}

}  // namespace

void drawPerformancePanel(Interface& ui) {
    const FrameTimes& times = ui.session.screen.times();
    drawHistory(times.interval, fmt::format("Between frames, at {:.1f} a second", times.framesPerSecond()));
    drawStepTime("Latency", times.latency);
    drawStepTime("Stages", times.preprocess);
    drawStepTime("Pyramid", times.pyramid);
    drawStepTime("Sums", times.sums);
    drawStepTime("Passes", times.cascade);
    drawStepTime("Networks", times.verifier);
    drawStepTime("Grouping", times.grouping);
    dimText("Each graph has the last 120 frames, and each figure is their mean.");
}

}  // namespace rankface::gui
