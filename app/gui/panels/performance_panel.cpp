#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

namespace {

void drawHistory(const History& history, const std::string& caption) {
    const std::vector<float>& values = history.values();
    constexpr float kScaleToFit = std::numeric_limits<float>::max();
    plainText(caption);
    ImGui::PushID(&history);
    ImGui::PlotLines("##plot", values.data(), countOf(values), 0, nullptr, 0, kScaleToFit,
                     {ImGui::GetContentRegionAvail().x, em(1.6F)});
    ImGui::PopID();
}

void drawStepTime(const char* name, const History& history) {
    drawHistory(history, fmt::format("{} {:.2f} ms", name, history.mean()));
}

}  // namespace

void drawPerformancePanel(Interface& ui) {
    const FrameTimes& times = ui.session.screen.times();
    drawHistory(times.interval, fmt::format("{:.1f} frames/s", times.framesPerSecond()));
    drawHistory(times.latency, fmt::format("latency {:.1f} ms", times.latency.mean()));
    drawStepTime("preprocess", times.preprocess);
    drawStepTime("pyramid", times.pyramid);
    drawStepTime("sums", times.sums);
    drawStepTime("cascade", times.cascade);
    drawStepTime("verifier", times.verifier);
    drawStepTime("grouping", times.grouping);
    ImGui::Spacing();
    actionButton(ui, "Run validation", {.words = "Validate the GPU against the reference", .width = kRestOfLine});
}

}  // namespace rankface::gui
