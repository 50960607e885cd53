#pragma once

#include "app/workflow/detection_settings.hpp"
#include "detector/cascade/backend.hpp"

namespace rankface::workflow {

/// Milliseconds for each picture.
struct Timing {
    std::string backend;
    double firstFrame = 0;  ///< From nothing to the first result, compiling included.
    double total = 0;
    double tracked = 0;  ///< With tracking; 0 for a single picture.
    double preprocess = 0;
    StepTimes steps;
    double faces = 0;
};

/// Runs over decoded pictures for at least `seconds`. The steps are timed in a run of their own, since waiting for
/// each one slows a GPU down.
Timing timeDetection(const Model& model, const DetectionSettings& settings, const std::vector<PicturePtr>& pictures,
                     double seconds);

}  // namespace rankface::workflow
