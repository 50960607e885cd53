#include "app/gui/panels/preprocessing_panel.hpp"

#include <fmt/format.h>

#include "app/gui/panels/interface.hpp"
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

void drawUniform(const script::Uniform& uniform, UniformValues& chosen) {
    const auto found = chosen.find(uniform.name);
    const bool isChosen = found != chosen.end() && found->second.size() == uniform.initial.size();
    std::vector<double> values = isChosen ? found->second : uniform.initial;
    // A script states no range, so the slider goes to four times the initial value.
    const auto [least, most] = std::ranges::minmax(uniform.initial);
    const double highest = std::max({uniform.whole ? 4.0 : 1.0, 4 * most, -4 * least});
    const double lowest = least < 0 ? -highest : 0;
    if (ImGui::SliderScalarN(uniform.name.c_str(), ImGuiDataType_Double, values.data(), countOf(values), &lowest,
                             &highest, uniform.whole ? "%.0f" : "%.3f"))
        chosen[uniform.name] = values;
    nameControl(uniform.name);
}

bool drawScriptOutput(const std::vector<std::string>& outputs, std::string& chosen) {
    if (outputs.size() < 2) return false;
    const std::vector<std::string_view> names(outputs.begin(), outputs.end());
    const auto found = std::ranges::find(outputs, chosen);
    int index = found != outputs.end() ? static_cast<int>(found - outputs.begin()) : 0;
    if (!choiceBox("Output", names, index)) return false;
    chosen = outputs[index];
    return true;
}

bool drawScript(Interface& ui, PreprocessOptions& options) {
    if (button("Script…")) ui.chooseToOpen("Load a script", ".ppl");
    if (options.script.empty()) return false;
    ImGui::SameLine();
    bool changed = button("Reload");
    ImGui::SameLine();
    if (button("Remove")) {
        options = {.stages = options.stages};
        return true;
    }
    dimText(options.script.filename().string());
    const DetectorStatus& status = ui.session.detector.status();
    changed |= drawScriptOutput(status.scriptOutputs, options.scriptOutput);
    for (const script::Uniform& uniform : status.uniforms) drawUniform(uniform, ui.session.viewing.uniforms);
    return changed;
}

}  // namespace

bool PreprocessingPanel::drawStages(const std::string& inUse, std::string& stages) {
    if (lastInUse_ != inUse) typedStages_ = inUse;
    lastInUse_ = inUse;
    bool changed = textField("Stages", "a >> b(p=1)", typedStages_);
    tooltip("Enter applies them");
    if (beginList("##Add a stage", "Add a stage", ImGuiComboFlags_HeightLarge)) {
        if (ImGui::IsWindowAppearing()) offers_ = stagesThatCanFollow(inUse);
        for (const StageOffer& offer : offers_) {
            if (listEntry(offer.stage.name)) {
                typedStages_ = offer.extended;
                changed = true;
            }
            tooltip(stageHelp(offer.stage));
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    if (button("Clear")) {
        typedStages_ = "";
        changed = true;
    }
    if (changed) stages = typedStages_;
    return changed;
}

void PreprocessingPanel::draw(Interface& ui) {
    PreprocessOptions& options = ui.session.settings.detection.preprocess;
    const bool stagesChanged = drawStages(ui.session.detector.status().inUse.preprocess.stages, options.stages);
    if (drawScript(ui, options) || stagesChanged) ui.session.detector.apply();
    checkBox("Show the result", ui.session.viewing.preprocessed);
    const Exposure& exposure = ui.session.analysis().exposure;
    dimText(fmt::format("Exposure: {:.0f}% to {:.0f}%, mean {:.0f}%", 100 * exposure.lowest, 100 * exposure.highest,
                        100 * exposure.mean));
}

}  // namespace rankface::gui
