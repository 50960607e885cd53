#include <cmath>

#include "app/gui/panels/actions.hpp"
#include "app/gui/panels/widgets.hpp"

namespace rankface::gui {
namespace {

void stepper(Interface& ui, const char* less, const char* more, const std::string& label) {
    actionButton(ui, less, {.words = "<", .width = em(2)});
    ImGui::SameLine(0, em(0.12F));
    actionButton(ui, more, {.words = ">", .width = em(2)});
    ImGui::SameLine();
    plainText(label);
}

/// Bars on a logarithmic axis, which has a line at each power of ten.
void drawFunnel(Interface& ui, const std::vector<FunnelRow>& rows, const char* unit) {
    const auto most = static_cast<float>(std::ranges::max(rows, {}, &FunnelRow::count).count);
    const int decades = static_cast<int>(std::log10(std::max(most, 1.0F))) + 1;
    const float left = ImGui::GetCursorScreenPos().x;
    const float width = ImGui::GetContentRegionAvail().x;
    // A count of 1 has a bar too, so the axis starts half a decade before it.
    const auto placeOf = [&](float decade) {
        return left + width * (decade + 0.5F) / (static_cast<float>(decades) + 0.5F);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const FunnelRow& row : rows) {
        plainText(row.label);
        const std::string figures =
            row.milliseconds ? fmt::format("{}   {:.2f} ms", row.count, *row.milliseconds) : std::to_string(row.count);
        alignRight(ImGui::CalcTextSize(figures.c_str()).x);
        colouredText(colour::kDim, figures);
        const float top = ImGui::GetCursorScreenPos().y - em(0.25F);
        list.AddRectFilled({left, top}, {left + width, top + em(0.4F)}, colour::kGroove);
        if (row.count > 0)
            list.AddRectFilled({left, top}, {placeOf(std::log10(static_cast<float>(row.count))), top + em(0.4F)},
                               colour::kAccent);
        for (int decade = 0; decade < decades; ++decade) {
            const float x = placeOf(static_cast<float>(decade));
            list.AddLine({x, top}, {x, top + em(0.4F)}, colour::kDim);
        }
        for (int index = 0; index < countOf(row.patches); ++index)
            ui.thumbnails.draw(row.patches[index], {left + static_cast<float>(index) * em(2.7F), top + em(0.6F)},
                               em(2.5F));
        ImGui::Dummy({0, row.patches.empty() ? 0 : em(2.7F)});
    }
    for (int decade = 0; decade < decades; ++decade) {
        const std::string label =
            fmt::format("{:.0f}{}", std::pow(10, decade % 3), std::array{"", "k", "M", "G"}.at(decade / 3));
        drawBadge(list, {placeOf(static_cast<float>(decade)), ImGui::GetCursorScreenPos().y - em(0.4F)}, {0.5F, 0},
                  label, 0);
    }
    ImGui::Dummy({0, em(0.7F)});
    dimText(unit);
}

}  // namespace

void drawInspectorPanel(Interface& ui) {
    const Session& session = ui.session;
    const Inspection& inspection = session.viewing.inspection;
    const Insight& insight = session.analysis().details.insight;
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    actionButton(ui, "Look inside the cascade", {.words = "Look inside", .width = half});
    ImGui::SameLine();
    actionButton(ui, "Heat map", {.words = "Heat map", .width = half});
    actionButton(ui, "Atlas", {.words = "Atlas", .width = half});
    ImGui::SameLine();
    actionButton(ui, "All slices", {.words = "All slices", .width = half});
    actionButton(ui, "Harris corners", {.words = "Corners", .width = half});
    ImGui::SameLine();
    actionButton(ui, "Spectrum", {.words = "Spectrum", .width = half});
    actionButton(ui, "Generated GLSL", {.words = "The generated GLSL", .width = kRestOfLine});

    heading("Convolution slices");
    if (inspection.sheet) {
        wrappedText(
            "Each block size has a slice for each of its shifts. A texel holds four sums that lie side by side, which "
            "are tinted here: red, green, blue, and grey for alpha. The wheel zooms in.");
    }
    const std::vector<Size>& kernels = session.detector.status().kernels;
    const bool sliced = inspection.kernel > 0 && inspection.kernel <= countOf(kernels);
    const Size kernel = sliced ? kernels[inspection.kernel - 1] : Size();
    stepper(ui, "Previous kernel", "Next kernel",
            sliced ? fmt::format("Kernel {}×{}", kernel.width, kernel.height) : "Kernel: none");
    stepper(ui, "Previous shift", "Next shift", fmt::format("Shift {}", inspection.shift));
    stepper(ui, "Finer level", "Coarser level",
            fmt::format("Pyramid level {}", std::max(inspection.level, insight.level)));
    if (session.viewing.mask.hides()) dimText("Faces are hidden, so all this is made of the masked picture.");
    if (!insight.passes.empty()) {
        heading("The cascade, on " + insight.passesRunOn);
        drawFunnel(ui, insight.passes, "windows alive after each pass");
    }
    if (!insight.steps.empty()) {
        heading("The networks, on the CPU");
        drawFunnel(ui, insight.steps, "candidates that each step sees");
    }
}

}  // namespace rankface::gui
