#include "detector/cascade/classifier_rules.hpp"

#include <cmath>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"

namespace rankface {
namespace {

void checkRange(const char* what, int value, int lowest, int highest) {
    if (value < lowest || value > highest) fail("{} is {}; it must be from {} to {}", what, value, lowest, highest);
}

}  // namespace

void checkScanSettings(const Classifier& classifier) {
    checkRange("the window's width", classifier.window.width, 3, kMaxWindowSide);
    checkRange("the window's height", classifier.window.height, 3, kMaxWindowSide);
    checkRange("the stride", classifier.stride, 1, kMaxStride);
    checkRange("the number of levels per octave", classifier.levelsPerOctave, 1, kMaxLevelsPerOctave);
    if (classifier.precision != 8 && classifier.precision != 16) {
        fail("the precision is {}; it must be 8 or 16", classifier.precision);
    }
    if (std::isnan(classifier.threshold)) fail("the threshold is not a number");
    const Box& box = classifier.faceBox;
    const auto within = [](double value, double lowest) { return value >= lowest && value <= 4; };
    if (!(within(box.x, -4) && within(box.y, -4) && within(box.w, 0.1) && within(box.h, 0.1))) {
        fail("the face box must be 0.1 to 4 windows wide and high, and lie within 4 windows");
    }
}

void checkFeature(const Feature& feature, Size window) {
    if (feature.grid != 3 && feature.grid != 4)
        fail("a grid of {0}x{0} blocks is not supported; use 3x3 or 4x4", feature.grid);
    checkRange("blockWidth", feature.block.width, 1, kMaxBlockSide);
    checkRange("blockHeight", feature.block.height, 1, kMaxBlockSide);
    for (const int block : {feature.blockA, feature.blockB}) {
        if (block < 0 || block >= feature.blockCount()) {
            fail("block index {0} is outside the {1}x{1} grid", block, feature.grid);
        }
    }
    const Size extent{feature.grid * feature.block.width, feature.grid * feature.block.height};
    if (feature.x < 0 || feature.y < 0 || feature.x > window.width - extent.width ||
        feature.y > window.height - extent.height) {
        fail("the feature of {}x{} pixels at ({}, {}) leaves the {}x{} window", extent.width, extent.height, feature.x,
             feature.y, window.width, window.height);
    }
}

void checkStage(const WeakClassifier& stage, Size window, double& reach) {
    checkFeature(stage.feature, window);
    if (countOf(stage.predictions) != stage.feature.outcomes()) {
        fail("the table has the wrong length: {0} values, where a {1}x{1} grid needs {2}", stage.predictions.size(),
             stage.feature.grid, stage.feature.outcomes());
    }
    if (std::isnan(stage.rejectBelow) || std::isnan(stage.acceptAbove)) fail("a threshold is not a finite number");
    double largest = 0;
    for (const double prediction : stage.predictions) {
        if (!std::isfinite(prediction)) fail("a prediction is not a finite number");
        largest = std::max(largest, std::abs(prediction));
    }
    reach += largest;
    if (reach > kMaxScore) fail("the predictions can add up to more than the limit of {}", kMaxScore);
}

void checkClassifier(const Classifier& classifier) {
    checkScanSettings(classifier);
    checkRange("the number of stages", countOf(classifier.stages), 1, kMaxStages);
    double reach = 0;
    for (int index = 0; index < countOf(classifier.stages); ++index) {
        try {
            checkStage(classifier.stages[index], classifier.window, reach);
        } catch (const Error& error) {
            fail("stage {}: {}", index, error.what());
        }
    }
}

}  // namespace rankface
