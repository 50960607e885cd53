#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {

void drawPerformancePanel(Interface& ui) {
    Session& session = ui.session;
    const auto plot = [&](const char* name, const std::string& label) {
        const std::vector<float>& values = session.histories[name].values;
        ImGui::PushID(name);
        ImGui::TextUnformatted(label.c_str());
        ImGui::PlotLines("##plot", values.data(), countOf(values), 0, nullptr, 0, std::numeric_limits<float>::max(),
                         {ImGui::GetContentRegionAvail().x, em(1.6F)});
        ImGui::PopID();
    };
    const float interval = session.histories["interval"].mean();
    plot("interval", fmt::format("{:.1f} frames/s", interval > 0 ? 1000 / interval : 0));
    plot("latency", fmt::format("latency {:.1f} ms", session.histories["latency"].mean()));
    for (const char* step : {"preprocess", "pyramid", "sums", "cascade", "verifier", "grouping"})
        plot(step, fmt::format("{} {:.2f} ms", step, session.histories[step].mean()));
    ImGui::Spacing();
    actionButton(ui, "Run validation", nullptr, "Validate the GPU against the reference", -1);
}

}  // namespace rankface::gui
