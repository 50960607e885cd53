#pragma once

#include "detector/cascade/scanner.hpp"
#include "detector/search/settings.hpp"

namespace rankface::cli {

/// Milliseconds for each picture.
struct DetectionTimes {
    std::string backend;
    double firstFrame = 0;  ///< From nothing to the first result, compiling included.
    double total = 0;       ///< The mean.
    double median = 0;
    double slow = 0;     ///< The 95th percentile.
    double tracked = 0;  ///< With tracking; 0 for a single picture.
    double preprocess = 0;
    StepTimes steps;
    double faces = 0;
    std::vector<std::pair<std::string, double>> dispatches;  ///< See `timeDispatches`. Empty on the CPU.

    /// What the steps leave of the mean: planning, and on a GPU the driver's share.
    [[nodiscard]] double other() const {
        return total - preprocess - steps.pyramid - steps.sums - steps.cascade - steps.verifier - steps.grouping;
    }
};

/// Runs over decoded pictures for at least `seconds`. The steps and the whole are timed in the same run.
DetectionTimes timeDetection(const Model& model, const DetectionSettings& settings,
                             const std::vector<PicturePtr>& pictures, double seconds);

/// The name and the milliseconds of each shader that one search of a picture dispatches, in order. Each includes what
/// the GPU did or waited for since the one before. The settings must name the GPU as their back end.
std::vector<std::pair<std::string, double>> timeDispatches(const Model& model, const DetectionSettings& settings,
                                                           const Picture& picture);

}  // namespace rankface::cli
