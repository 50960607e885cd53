#include <fmt/format.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

/// The stage as text, with each parameter that has a default written out for editing.
std::string stageText(const StageInfo& stage) {
    std::vector<std::string> arguments;
    for (const ParameterInfo& parameter : stage.parameters) {
        if (parameter.fallback.size() == 1)
            arguments.push_back(fmt::format("{}={}", parameter.name, parameter.fallback.front()));
    }
    return stage.name + (arguments.empty() ? "" : "(" + join(arguments, ", ") + ")");
}

std::string stageHelp(const StageInfo& stage) {
    std::string text =
        fmt::format("{}\n{} to {}", stage.summary, nameOf(stage.inputs.front().element), nameOf(stage.output.element));
    for (const ParameterInfo& parameter : stage.parameters) {
        if (!parameter.fallback.empty()) text += fmt::format("\n{}: {}", parameter.name, parameter.summary);
    }
    return text;
}

bool drawStages(std::string& stages) {
    bool changed = textField("Stages", "a >> b(p=1)", stages);
    tooltip("Enter applies them");
    if (ImGui::BeginCombo("##add", "Add a stage", ImGuiComboFlags_HeightLarge)) {
        for (const StageInfo& stage : listStages()) {
            if (ImGui::Selectable(stage.name.c_str())) {
                stages += (trim(stages).empty() ? "" : " >> ") + stageText(stage);
                changed = true;
            }
            tooltip(stageHelp(stage));
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (!ImGui::Button("Clear")) return changed;
    stages.clear();
    return true;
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
    if (ImGui::Button("Script...")) ui.dialog.show("a script", ".ppl");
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
    const bool stagesChanged = drawStages(options.stages);
    if (drawScript(ui, options) || stagesChanged) ui.session.applySettings();
    ImGui::Checkbox("Show the result", &ui.session.viewing.preprocessed);
}

}  // namespace rankface::gui
