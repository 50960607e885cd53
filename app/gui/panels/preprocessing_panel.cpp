#include <fmt/format.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

std::string stageHelp(const StageInfo& stage) {
    std::string text =
        fmt::format("{}\n{} to {}", stage.summary, nameOf(stage.inputs.front().element), nameOf(stage.output.element));
    for (const ParameterInfo& parameter : stage.parameters) {
        if (!parameter.fallback.empty()) text += fmt::format("\n{}: {}", parameter.name, parameter.summary);
    }
    return text;
}

/// The field keeps what was typed even if it is refused, so that it can be put right.
bool drawStages(Interface& ui, std::string& stages) {
    const std::string& inUse = ui.session.detectorStatus.inUse.preprocess.stages;
    if (std::exchange(ui.stagesInUse, inUse) != inUse) ui.stages = inUse;
    bool changed = textField("Stages", "a >> b(p=1)", ui.stages);
    tooltip("Enter applies them");
    if (ImGui::BeginCombo("##add", "Add a stage", ImGuiComboFlags_HeightLarge)) {
        closeOnEscape();
        if (ImGui::IsWindowAppearing()) ui.stagesOffered = stagesThatCanFollow(inUse);
        for (const auto& [stage, extended] : ui.stagesOffered) {
            if (ImGui::Selectable(stage.name.c_str())) {
                ui.stages = extended;
                changed = true;
            }
            tooltip(stageHelp(stage));
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (ImGui::Button("Clear")) {
        ui.stages = "";
        changed = true;
    }
    if (changed) stages = ui.stages;
    return changed;
}

void drawUniform(const script::Uniform& uniform, UniformValues& chosen) {
    std::vector<double> values = chosen.contains(uniform.name) && chosen[uniform.name].size() == uniform.initial.size()
                                     ? chosen[uniform.name]
                                     : uniform.initial;
    const auto [least, most] = std::minmax_element(uniform.initial.begin(), uniform.initial.end());
    const double highest = std::max({uniform.whole ? 4.0 : 1.0, 4 * *most, -4 * *least});
    const double lowest = *least < 0 ? -highest : 0;
    if (ImGui::SliderScalarN(uniform.name.c_str(), ImGuiDataType_Double, values.data(), countOf(values), &lowest,
                             &highest, uniform.whole ? "%.0f" : "%.3f"))
        chosen[uniform.name] = values;
}

bool drawScript(Interface& ui, PreprocessOptions& options) {
    if (ImGui::Button("Script…")) ui.chooseToOpen("Load a script", ".ppl");
    if (options.script.empty()) return false;
    ImGui::SameLine();
    bool changed = ImGui::Button("Reload");
    ImGui::SameLine();
    if (ImGui::Button("Remove")) {
        options = {.stages = options.stages};
        return true;
    }
    dimText(options.script.filename().string());
    const Analyser::Status& status = ui.session.detectorStatus;
    if (const std::vector<std::string_view> outputs(status.scriptOutputs.begin(), status.scriptOutputs.end());
        outputs.size() > 1) {
        int index =
            static_cast<int>(std::find(outputs.begin(), outputs.end(), options.scriptOutput) - outputs.begin()) %
            countOf(outputs);
        if (choiceBox("Output", outputs, index)) {
            options.scriptOutput = outputs[index];
            changed = true;
        }
    }
    for (const script::Uniform& uniform : status.uniforms) drawUniform(uniform, ui.session.viewing.uniforms);
    return changed;
}

}  // namespace

void drawPreprocessingPanel(Interface& ui) {
    PreprocessOptions& options = ui.session.settings.detection.preprocess;
    const bool stagesChanged = drawStages(ui, options.stages);
    if (drawScript(ui, options) || stagesChanged) ui.session.applySettings();
    ImGui::Checkbox("Show the result", &ui.session.viewing.preprocessed);
    const Exposure& exposure = ui.session.analysis->exposure;
    dimText(fmt::format("Exposure: {:.0f}% to {:.0f}%, mean {:.0f}%", 100 * exposure.lowest, 100 * exposure.highest,
                        100 * exposure.mean));
}

}  // namespace rankface::gui
