#include <cmath>

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

template <typename Step>
void stepper(const std::string& label, const char* keys, Step step) {
    ImGui::PushID(keys);
    if (ImGui::ArrowButton("less", ImGuiDir_Left)) step(-1);
    ImGui::SameLine();
    if (ImGui::ArrowButton("more", ImGuiDir_Right)) step(1);
    ImGui::SameLine();
    wrappedText(fmt::format("{} ({})", label, keys));
    ImGui::PopID();
}

}  // namespace

void drawInspectorPanel(Session& session) {
    Inspection& inspection = session.viewing.inspection;
    ImGui::Checkbox("Look inside", &inspection.open);
    if (!inspection.open) return;
    ImGui::SameLine();
    ImGui::Checkbox("Heat map", &inspection.heatMap);
    tooltip("The stage at which each window died: blue early, yellow late, white never");
    const Insight& insight = session.analysis->insight;
    stepper("Kernel", "b, n", [&](int by) { session.stepKernel(by); });
    stepper("Shift", "c, v", [&](int by) { session.stepShift(by); });
    stepper(fmt::format("Level {} of {}", inspection.level, insight.levelCount), "j, k",
            [&](int by) { session.stepLevel(by); });
    dimText(insight.caption);
    for (int pass = 0; pass < countOf(insight.survivors); ++pass) {
        const auto share = std::log1p(static_cast<float>(insight.survivors[pass])) /
                           std::log1p(static_cast<float>(insight.survivors.front()));
        const std::string text = pass == 0 ? fmt::format("{} windows", insight.survivors[pass])
                                           : fmt::format("{} after pass {}", insight.survivors[pass], pass);
        ImGui::ProgressBar(share, {-1, em(1.1F)}, text.c_str());
    }
}

}  // namespace rankface::gui
