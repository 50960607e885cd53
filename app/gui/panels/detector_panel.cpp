#include <fmt/ranges.h>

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
    DetectionSettings& settings = session.settings.detection;
    DetectorOptions& options = settings.detector;
    const Analyser::Status& status = session.detectorStatus;
    dimText("These settings are for boxes and points. Hiding has its own.");
    ImGui::BeginDisabled(!status.verifies);
    bool changed = enumBox("Preset", kPresetNames, options.preset);
    ImGui::EndDisabled();
    tooltip("Speed against the faces found");

    // A new threshold needs a new pipeline, so it is applied when the slider is let go.
    const bool moved =
        optionalSlider("Threshold", options.threshold, status.defaultThreshold, -5, status.verifies ? 15 : 60, "%.2f");
    changed |= ImGui::IsItemDeactivatedAfterEdit() || (moved && !ImGui::IsItemActive());
    if (optionalSlider("Smallest", options.minSize, session.smallestInUse(), 12, 1000, "%.0f px",
                       ImGuiSliderFlags_Logarithmic) &&
        options.minSize && options.maxSize) {
        options.maxSize = std::max(options.maxSize, options.minSize);
    }
    if (optionalSlider("Largest", options.maxSize, 2000, 12, 2000, options.maxSize ? "%.0f px" : "any size",
                       ImGuiSliderFlags_Logarithmic) &&
        options.minSize && options.maxSize) {
        options.minSize = std::min(options.maxSize, options.minSize);
    }
    changed |= anglesField(ui, options.angles);
    changed |= ImGui::Checkbox("Track faces from frame to frame", &settings.track);
    if (options.regions.empty()) {
        dimText("Drag on the picture with the right button to search a region only.");
    } else if (ImGui::Button("Clear the region")) {
        options.regions.clear();
    }

    heading(("Model: " + status.classifier).c_str());
    if (ImGui::Button("Model…")) ui.chooseToOpen("Load a model", ".json");
    ImGui::SameLine();
    if (ImGui::Button("Classifier…")) ui.chooseToOpen("Load a classifier", ".xml");
    ImGui::SameLine();
    ImGui::BeginDisabled(settings.file().empty());
    bool rescaled = ImGui::Button("Built in");
    if (rescaled) settings.useModel({});
    ImGui::EndDisabled();
    if (settings.classifierFile.empty()) rescaled |= ImGui::Checkbox("Verify with the networks", &options.verify);
    if (rescaled) options.threshold.reset();

    heading(("Running on " + status.backend).c_str());
    changed |= enumBox("Back end", kBackendNames, options.backend) || rescaled;
    if (changed) session.applySettings();
}

}  // namespace rankface::gui
