#pragma once

#include "app/workflow/detection_settings.hpp"
#include "rankface/masks.hpp"

namespace rankface::workflow {

/// A message for each setting that would leave faces recognisable under their masks.
std::vector<std::string> warningsAbout(const MaskStyle& style);

/// A message for each setting that would leave faces unsearched.
std::vector<std::string> warningsAbout(const DetectionSettings& settings);

/// A message if the region of interest lies outside a picture, so that nothing is searched at all.
std::optional<std::string> regionWarning(const DetectorOptions& options, Size picture, const std::string& input);

}  // namespace rankface::workflow
