#include "app/gui/panels/preprocessing_panel.hpp"

#include <fmt/format.h>

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

/// Returns true when the change is to be applied.
bool drawControl(FilterRow& row, const ParameterInfo& parameter, bool appliesWhileDragging) {
    const std::string label = fmt::format("{}###{} {}", parameter.name, row.title(), parameter.name);
    double value = row.value(parameter);
    if (!parameter.choices.empty()) {
        const std::vector<std::string_view> names(parameter.choices.begin(), parameter.choices.end());
        auto index = static_cast<int>(value);
        const bool changed = choiceBox(label.c_str(), names, index);
        if (changed) row.set(parameter, index);
        return changed;
    }
    const bool moved =
        slider(label.c_str(), value, parameter.lowest, parameter.highest, parameter.whole ? "%.0f" : "%.2f");
    tooltip(parameter.summary);
    if (moved) row.set(parameter, value);
    return ImGui::IsItemDeactivatedAfterEdit() || (moved && appliesWhileDragging);
}

enum class RowAction { none, changed, up, down, remove };

RowAction drawRow(FilterRow& row, bool isFirst, bool isLast, bool appliesWhileDragging) {
    RowAction action = RowAction::none;
    const std::string title = row.title();
    if (checkBox(title.c_str(), row.isOn)) action = RowAction::changed;
    tooltip(row.stage.text());
    const float width = em(1.9F);
    const float gap = em(0.12F);
    const auto rowButton = [&](const char* glyph, const char* verb, bool isPossible, RowAction meant) {
        ImGui::BeginDisabled(!isPossible);
        if (button(fmt::format("{}###{} {}", withIcon(glyph, "", verb), verb, title), hasIcons() ? width : 0))
            action = meant;
        ImGui::EndDisabled();
        tooltip(verb);
    };
    alignRight(hasIcons() ? 3 * width + 2 * gap : em(12));
    rowButton(icon::kUp, "Earlier", !isFirst, RowAction::up);
    ImGui::SameLine(0, gap);
    rowButton(icon::kDown, "Later", !isLast, RowAction::down);
    ImGui::SameLine(0, gap);
    rowButton(icon::kDelete, "Remove", true, RowAction::remove);

    ImGui::BeginDisabled(!row.isOn);
    for (const ParameterInfo& parameter : row.controls()) {
        if (drawControl(row, parameter, appliesWhileDragging)) action = RowAction::changed;
    }
    ImGui::EndDisabled();
    ImGui::Separator();
    return action;
}

/// Returns true if a row has been added.
bool drawAdding(Interface& ui, std::vector<FilterRow>& rows) {
    ImGui::SetNextItemWidth(kRestOfLine);
    if (!beginList("##Add a filter", "Add a filter", ImGuiComboFlags_HeightLarge)) return false;
    bool added = false;
    for (const StageInfo& filter : listFilters()) {
        const FilterRow row{.stage = {filter.name}};
        if (listEntry(fmt::format("{0}###Add {0}", row.title()))) {
            rows.push_back(row);
            added = true;
        }
        tooltip(filter.summary);
    }
    if (listEntry("A script…")) ui.chooseToOpen("Load a script", ".ppl");
    tooltip("Your own GLSL shaders, which run before the filters");
    ImGui::EndCombo();
    return added;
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
    if (options.script.empty()) return false;
    ImGui::AlignTextToFramePadding();
    plainText(validUtf8(options.script.filename().string()));
    alignRight(em(9.5F));
    const bool reloads = button("Reload");
    ImGui::SameLine();
    if (button("Remove")) {
        options = {.stages = options.stages};
        return true;
    }
    const DetectorStatus& status = ui.session.detector.status();
    const bool changed = drawScriptOutput(status.scriptOutputs, options.scriptOutput);
    for (const script::Uniform& uniform : status.uniforms) drawUniform(uniform, ui.session.viewing.uniforms);
    ImGui::Separator();
    return changed || reloads;
}

}  // namespace

bool PreprocessingPanel::drawRows(bool appliesWhileDragging) {
    std::vector<FilterRow>& rows = filters_.rows;
    std::pair<RowAction, int> wanted{RowAction::none, 0};
    for (int index = 0; index < countOf(rows); ++index) {
        ImGui::PushID(index);
        const RowAction action = drawRow(rows[index], index == 0, index + 1 == countOf(rows), appliesWhileDragging);
        ImGui::PopID();
        if (action != RowAction::none) wanted = {action, index};
    }
    const auto [action, index] = wanted;
    if (action == RowAction::up) std::swap(rows[index], rows[index - 1]);
    if (action == RowAction::down) std::swap(rows[index], rows[index + 1]);
    if (action == RowAction::remove) rows.erase(rows.begin() + index);
    return action != RowAction::none;
}

bool PreprocessingPanel::drawTypedList(const std::string& inUse, std::string& stages) {
    if (lastInUse_ != inUse) typedStages_ = inUse;
    lastInUse_ = inUse;
    const bool entered = textField("Stages", "a >> b(p=1)", typedStages_);
    tooltip("The same as text, for --preprocess. It also takes single stages. Enter applies it.");
    if (entered) stages = typedStages_;
    return entered;
}

void PreprocessingPanel::draw(Interface& ui) {
    Session& session = ui.session;
    PreprocessOptions& options = session.settings.detection.preprocess;
    const DetectorStatus& status = session.detector.status();
    // Each change makes a new search, which is quick unless it has to wake a GPU.
    const BackendKind backend = status.inUse.detector.backend;
    const bool staysOnCpu = backend == BackendKind::cpu || (backend != BackendKind::gpu && session.player.info().still);

    const bool scriptChanged = drawScript(ui, options);
    filters_.follow(options.stages);
    bool rowsChanged = drawRows(staysOnCpu);
    rowsChanged |= drawAdding(ui, filters_.rows);
    if (rowsChanged) options.stages = filters_.updatedList();

    ImGui::Spacing();
    checkBox("Show the result", session.viewing.preprocessed);
    ImGui::BeginDisabled(!session.viewing.preprocessed);
    checkBox("Before and after", ui.picture.hasDivider);
    ImGui::EndDisabled();
    const bool wasTyped = drawTypedList(status.inUse.preprocess.stages, options.stages);
    if (scriptChanged || rowsChanged || wasTyped) session.detector.apply();
    const Exposure& exposure = ui.session.analysis().exposure;
    dimText(fmt::format("Exposure: {:.0f}% to {:.0f}%, mean {:.0f}%", 100 * exposure.lowest, 100 * exposure.highest,
                        100 * exposure.mean));
}

}  // namespace rankface::gui
