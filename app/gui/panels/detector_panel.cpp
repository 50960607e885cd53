#include <fmt/format.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

bool anglesField(Interface& ui, std::vector<double>& angles) {
    const bool entered = textField("Angles", "0,90 or all", ui.angles);
    tooltip("Degrees clockwise, with commas between them, or 'all'. Enter applies them.");
    if (!entered) {
        if (!ImGui::IsItemActive())
            ui.angles = angles == DetectorOptions::allAngles() ? "all" : fmt::format("{}", fmt::join(angles, ","));
        return false;
    }
    angles.clear();
    for (const std::string_view part : split(ui.angles, ',')) angles.push_back(parseNumber(part).value_or(0));
    if (trim(ui.angles) == "all") angles = DetectorOptions::allAngles();
    return true;
}

}  // namespace

void drawDetectorPanel(Interface& ui) {
    Session& session = ui.session;
    workflow::DetectionSettings& settings = session.settings.detection;
    DetectorOptions& options = settings.detector;
    const Analyser::Status& status = session.detectorStatus;
    bool changed = enumBox("Back end", workflow::kBackendNames, options.backend);
    dimText("In use: " + status.backend);

    if (ImGui::Button("Classifier...")) ui.dialog.show("a classifier", ".xml");
    ImGui::SameLine();
    if (!settings.file().empty() && ImGui::Button("Built in")) {
        settings.useModel({});
        options.threshold.reset();
        changed = true;
    }
    ImGui::SameLine();
    dimText(status.classifier);
    if (settings.classifierFile.empty()) {
        if (ImGui::Checkbox("Verifier", &options.verify)) {
            options.threshold.reset();
            changed = true;
        }
        ImGui::SameLine();
    }
    changed |= ImGui::Checkbox("Track faces", &settings.track);
    if (status.verifies) changed |= enumBox("Preset", kPresetNames, options.preset);

    // A new threshold needs a new pipeline, so it is applied when the slider is let go.
    const bool moved =
        optionalSlider("Threshold", options.threshold, status.threshold, -5, status.verifies ? 15 : 60, "%.1f");
    changed |= ImGui::IsItemDeactivatedAfterEdit() || (moved && !ImGui::IsItemActive());
    if (optionalSlider("Smallest", options.minSize, 24, 12, 1000, "%.0f px", ImGuiSliderFlags_Logarithmic) &&
        options.minSize && options.maxSize) {
        options.maxSize = std::max(options.maxSize, options.minSize);
    }
    if (optionalSlider("Largest", options.maxSize, 2000, 12, 2000, "%.0f px", ImGuiSliderFlags_Logarithmic) &&
        options.minSize && options.maxSize) {
        options.minSize = std::min(options.maxSize, options.minSize);
    }
    changed |= anglesField(ui, options.angles);
    if (!options.roi) {
        dimText("Drag with the right button to search a region only.");
    } else if (ImGui::Button("Clear the region")) {
        options.roi.reset();
    }
    if (changed) session.applySettings();
}

}  // namespace rankface::gui
