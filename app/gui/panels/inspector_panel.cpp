#include <cmath>

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

void stepper(Interface& ui, const char* less, const char* more, const std::string& label) {
    actionButton(ui, less, nullptr, "<", em(2));
    ImGui::SameLine(0, em(0.12F));
    actionButton(ui, more, nullptr, ">", em(2));
    ImGui::SameLine();
    ImGui::TextUnformatted(label.c_str());
}

}  // namespace

void drawInspectorPanel(Interface& ui) {
    const Session& session = ui.session;
    const Inspection& inspection = session.viewing.inspection;
    const Insight& insight = session.analysis->insight;
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    actionButton(ui, "Look inside the cascade", nullptr, "Look inside", half);
    ImGui::SameLine();
    actionButton(ui, "Heat map", nullptr, "Heat map", half);
    actionButton(ui, "Harris corners", nullptr, "Corners", half);
    ImGui::SameLine();
    actionButton(ui, "Spectrum", nullptr, "Spectrum", half);

    heading("Convolution slices");
    const std::vector<Size>& kernels = session.detectorStatus.kernels;
    const bool sliced = inspection.kernel > 0 && inspection.kernel <= countOf(kernels);
    stepper(ui, "Previous kernel", "Next kernel",
            sliced ? fmt::format("Kernel {}×{}", kernels[inspection.kernel - 1].width,
                                 kernels[inspection.kernel - 1].height)
                   : "Kernel: none");
    stepper(ui, "Previous shift", "Next shift", fmt::format("Shift {}", inspection.shift));
    stepper(ui, "Finer level", "Coarser level", fmt::format("Pyramid level {}", inspection.level));
    if (session.viewing.mask.hides()) dimText("Faces are hidden, so all this is made of the masked picture.");
    if (!insight.survivors.empty()) heading("Windows that are alive");
    for (int pass = 0; pass < countOf(insight.survivors); ++pass) {
        const auto share = std::log1p(static_cast<float>(insight.survivors[pass])) /
                           std::log1p(static_cast<float>(insight.survivors.front()));
        const std::string text = pass == 0 ? fmt::format("{} windows", insight.survivors[pass])
                                           : fmt::format("{} after pass {}", insight.survivors[pass], pass);
        ImGui::ProgressBar(share, {-1, em(1.1F)}, text.c_str());
    }
}

}  // namespace rankface::gui
