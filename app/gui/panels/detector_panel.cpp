#include "app/gui/panels/detector_panel.hpp"

#include <fmt/ranges.h>

#include "app/gui/panels/interface.hpp"
#include "app/gui/panels/widgets.hpp"
#include "base/text.hpp"

namespace rankface::gui {
namespace {

/// True when the threshold is to be applied. That takes a new search, so it waits until the slider is let go.
bool drawThreshold(DetectorOptions& options, const DetectorStatus& status) {
    const float highest = status.verifies ? 15 : 60;
    const bool moved = optionalSlider("Threshold", options.threshold, status.defaultThreshold, -5, highest, "%.2f");
    return ImGui::IsItemDeactivatedAfterEdit() || (moved && !ImGui::IsItemActive());
}

/// Each slider pushes the other, so that the smallest size never passes the largest.
void drawSizes(DetectorOptions& options, double smallestInUse) {
    constexpr ImGuiSliderFlags kFlags = ImGuiSliderFlags_Logarithmic;
    const bool smallestMoved = optionalSlider("Smallest", options.minSize, smallestInUse, 12, 1000, "%.0f px", kFlags);
    const char* format = options.maxSize ? "%.0f px" : "any size";
    const bool largestMoved = optionalSlider("Largest", options.maxSize, 2000, 12, 2000, format, kFlags);
    if (!options.minSize || !options.maxSize || *options.minSize <= *options.maxSize) return;
    if (smallestMoved) options.maxSize = options.minSize;
    if (largestMoved) options.minSize = options.maxSize;
}

/// True if it has changed.
bool drawVerifying(DetectionSettings& settings) {
    if (!settings.classifierFile.empty() || !checkBox("Verify with the networks", settings.detector.verify))
        return false;
    settings.detector.threshold.reset();  // The cascade's scores have a scale of their own.
    return true;
}

}  // namespace

bool DetectorPanel::drawAngles(std::vector<double>& angles) {
    const bool entered = textField("Angles", "0,90 or all", typedAngles_);
    tooltip("Degrees clockwise, with commas between them, or 'all'. Enter applies them.");
    if (!entered) {
        if (!ImGui::IsItemActive())
            typedAngles_ = angles == DetectorOptions::allAngles() ? "all" : fmt::format("{}", fmt::join(angles, ","));
        return false;
    }
    angles.clear();
    for (const std::string_view part : split(typedAngles_, ',')) angles.push_back(parseNumber(part).value_or(0));
    if (trim(typedAngles_) == "all") angles = DetectorOptions::allAngles();
    return true;
}

void DetectorPanel::draw(Interface& ui) {
    DetectorControl& detector = ui.session.detector;
    DetectionSettings& settings = ui.session.settings.detection;
    DetectorOptions& options = settings.detector;
    const DetectorStatus& status = detector.status();
    dimText("These settings are for boxes and points. Hiding has its own.");
    ImGui::BeginDisabled(!status.verifies);
    bool changed = enumBox("Preset", kPresetNames, options.preset);
    ImGui::EndDisabled();
    tooltip("Speed against the faces found");

    changed |= drawThreshold(options, status);
    drawSizes(options, detector.smallestInUse());
    changed |= drawAngles(options.angles);
    changed |= checkBox("Track faces from frame to frame", settings.track);
    changed |= drawVerifying(settings);
    if (options.regions.empty()) {
        dimText("Drag on the picture with the right button to search a region only.");
    } else if (button("Clear the region")) {
        options.regions.clear();
    }

    heading("Running on " + status.backend);
    changed |= enumBox("Back end", kBackendNames, options.backend);
    if (changed) detector.apply();
}

}  // namespace rankface::gui
