#pragma once

// From a user's settings to hiding's, and what is to be said about them.

#include "detector/search/settings.hpp"
#include "rankface/hider.hpp"
#include "rankface/masks.hpp"

namespace rankface::hiding {

inline constexpr double kSmallestSafeMargin = 0.1;

/// Hiding's own defaults, wherever the user has named no preset or angles.
HidingOptions optionsFor(const DetectionSettings& settings);

/// A message for each setting that would leave faces recognisable under their masks.
std::vector<std::string> warningsAbout(const MaskStyle& style);

/// A message for each setting that may find fewer faces than hiding's defaults. `model` is that of the settings.
std::vector<std::string> warningsAbout(const DetectionSettings& settings, const Model& model);

}  // namespace rankface::hiding
