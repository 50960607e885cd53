#include "app/gui/panels/validation_window.hpp"

#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

using State = ValidationRun::State;

/// The facts that have a column of their own, with its title.
constexpr std::array<std::pair<const char*, const char*>, 4> kStatistics{{{"values compared", "Values"},
                                                                          {"maximal difference", "Largest error"},
                                                                          {"standard deviation", "Std. deviation"},
                                                                          {"allowed difference", "Allowed"}}};

std::string textOf(const validation::Report& report) {
    std::string text;
    for (const validation::Section& section : report.sections) text += section.text();
    return text + report.verdict();
}

void drawVerdict(const validation::Section& section) {
    if (section.skipped) {
        colouredText(colour::kDim, "Skipped");
    } else if (section.failure.empty()) {
        colouredText(colour::kPassed, "Passed");
    } else {
        colouredText(colour::kFailed, "Failed");
    }
}

/// Returns whether the row was clicked.
bool drawRow(const validation::Section& section, bool isSelected) {
    ImGui::TableNextColumn();
    const bool clicked = ImGui::Selectable(section.title.c_str(), isSelected, ImGuiSelectableFlags_SpanAllColumns);
    nameControl(section.title, isSelected);
    ImGui::TableNextColumn();
    drawVerdict(section);
    for (const auto& [name, title] : kStatistics) {
        ImGui::TableNextColumn();
        if (const validation::Fact* fact = section.fact(name)) plainText(fact->text());
    }
    return clicked;
}

void drawHeader(Session& session) {
    ValidationRun& run = session.validation;
    ImGui::BeginDisabled(run.state() == State::running);
    if (button("Validate this frame")) session.validateFrame();
    ImGui::SameLine();
    if (button("Save the dump")) session.saveValidationDump();
    tooltip("Slices, differences, the score map and the shaders, with a page that explains them");
    ImGui::SameLine();
    if (button("Copy")) ImGui::SetClipboardText(textOf(run.report()).c_str());
    ImGui::EndDisabled();
    ImGui::SameLine();
    const std::string name = validUtf8(run.subject().name);
    if (run.state() == State::passed) {
        colouredText(colour::kPassed, "Passed on " + name);
    } else if (run.state() == State::failed) {
        colouredText(colour::kFailed, "Failed on " + name);
    } else {
        dimText("Running on " + name + "…");
    }
    wrappedText(run.problem().empty() ? run.report().precision() : validUtf8(run.problem()));
    if (!run.dumpFolder().empty()) dimText("Saved: " + validUtf8((run.dumpFolder() / "index.html").string()));
}

}  // namespace

void ValidationWindow::drawSections(const validation::Report& report) {
    if (!ImGui::BeginTable("checks", 2 + kStatistics.size(),
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingFixedFit))
        return;
    ImGui::TableSetupColumn("Check", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("Verdict");
    for (const auto& [name, title] : kStatistics) ImGui::TableSetupColumn(title);
    ImGui::TableHeadersRow();
    for (const validation::Section& section : report.sections) {
        if (drawRow(section, section.title == selected_)) selected_ = section.title;
    }
    ImGui::EndTable();
}

void ValidationWindow::drawDetails(const validation::Report& report) const {
    const auto hasFailed = [](const validation::Section& section) { return !section.failure.empty(); };
    auto shown = std::ranges::find(report.sections, selected_, &validation::Section::title);
    if (shown == report.sections.end()) shown = std::ranges::find_if(report.sections, hasFailed);
    if (shown == report.sections.end()) {
        dimText("Click a check to see all that it has found.");
    } else {
        fixedWidthText(validUtf8(shown->text()));
    }
}

void ValidationWindow::draw(Session& session) {
    if (!isOpen) return;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Appearing, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(56), em(40)}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Validation", &isOpen, ImGuiWindowFlags_NoCollapse)) {
        drawHeader(session);
        drawSections(session.validation.report());
        drawDetails(session.validation.report());
    }
    ImGui::End();
}

}  // namespace rankface::gui
