#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

/// What tells these settings from the usual ones, in a few words.
std::string wordsFor(const DetectionSettings& settings) {
    const DetectorOptions& options = settings.detector;
    std::vector<std::string> words;
    if (!settings.file().empty()) words.push_back(settings.file().filename().string());
    if (settings.classifierFile.empty())
        words.emplace_back(options.verify ? kPresetNames.at(static_cast<std::size_t>(options.preset))
                                          : "cascade alone");
    if (options.threshold) words.push_back(fmt::format("threshold {:.2f}", *options.threshold));
    if (options.minSize) words.push_back(fmt::format("from {:.0f} px", *options.minSize));
    if (options.maxSize) words.push_back(fmt::format("up to {:.0f} px", *options.maxSize));
    if (options.angles.size() > 1) words.push_back(counted(countOf(options.angles), "angle"));
    if (!options.regions.empty()) words.emplace_back("a region");
    if (!settings.preprocess.script.empty()) words.push_back(settings.preprocess.script.filename().string());
    if (!settings.preprocess.stages.empty()) words.push_back(settings.preprocess.stages);
    if (options.backend != BackendKind::automatic)
        words.emplace_back(kBackendNames.at(static_cast<std::size_t>(options.backend)));
    return validUtf8(join(words, ", "));
}

void drawName(ImU32 shade, const char* letter, const DetectionSettings& settings) {
    colouredText(shade, letter);
    ImGui::SameLine();
    wrappedText(wordsFor(settings));
}

template <typename TextOf>
void drawFigures(const std::string& label, const Comparison& comparison, TextOf textOf) {
    ImGui::TableNextColumn();
    colouredText(colour::kDim, label);
    ImGui::TableNextColumn();
    colouredText(colour::kPinned, textOf(comparison.pinned));
    ImGui::TableNextColumn();
    colouredText(colour::kCurrent, textOf(comparison.current));
}

void drawTable(const Comparison& comparison) {
    using Side = Comparison::Side;
    if (!ImGui::BeginTable("figures", 3)) return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("A", ImGuiTableColumnFlags_WidthFixed, em(4));
    ImGui::TableSetupColumn("B", ImGuiTableColumnFlags_WidthFixed, em(4));
    ImGui::TableHeadersRow();
    drawFigures("Faces", comparison,
                [](const Side& side) { return std::to_string(side.shared.size() + side.own.size()); });
    drawFigures("Only this one", comparison, [](const Side& side) { return std::to_string(side.own.size()); });
    drawFigures("Milliseconds", comparison, [&](const Side& side) {
        return fmt::format("{:.2f}", side.millisecondsInAll / static_cast<double>(comparison.pictures));
    });
    if (comparison.pictures > 1) {
        drawFigures(fmt::format("In {} frames", comparison.pictures), comparison,
                    [](const Side& side) { return std::to_string(side.facesInAll); });
        drawFigures("Only this one", comparison, [](const Side& side) { return std::to_string(side.ownInAll); });
    }
    ImGui::EndTable();
}

}  // namespace

void drawComparisonPanel(const Session& session) {
    if (!session.viewing.pinned) return;
    drawName(colour::kPinned, "A", *session.viewing.pinned);
    drawName(colour::kCurrent, "B", asSearched(session.detector.status(), session.viewing));
    dimText("A is pinned. What you change goes to B.");
    if (const std::optional<Comparison>& comparison = session.analysis().details.comparison) drawTable(*comparison);
    ImGui::Separator();
}

}  // namespace rankface::gui
