#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rankface/classifier.hpp"

namespace rankface::training {

/// How each crop is varied to make many examples.
struct Augmentation {
    double smallestZoom = 0.74;  ///< The share of the crop that the window covers.
    double largestZoom = 0.96;
    double shift = 1;     ///< At most this many window pixels each way.
    double rotation = 8;  ///< Standard deviation, in degrees.
    bool mirror = true;
    double blur = 0.15;      ///< The share of the examples that is blurred.
    double occlusion = 0.1;  ///< The share that is partly covered by background.
};

struct Recipe {
    std::string name = "rankface cascade";
    Size window;  ///< If it is empty, it gets the shape of the crops, with 24 pixels on the longer side.
    std::vector<Size> blocks{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {4, 4}};
    int grid = 3;
    int align = 1;  ///< Features start at multiples of this. The scan is cheaper if it equals the stride.
    int stages = 512;
    /// Stage k may reject `missRate` / (k + 3) of the objects that reach it. More is faster and misses more.
    double missRate = 0.06;
    int positives = 0;  ///< With 0, this and the next are chosen from the number of crops.
    int negatives = 0;
    Augmentation augmentation;
    std::uint64_t seed = 1;

    // These say how the trained cascade is to be run, and are stored in its file.
    int precision = 8;
    int stride = 2;
    int levelsPerOctave = 4;
    Box faceBox{0, 0, 1, 1};
    bool liftShadows = false;
    /// The default threshold is set for about this many false hits in a background picture.
    double falseHitsPerPicture = 0.05;
    /// Sets the threshold directly. That can be better, since unseen pictures give more false hits than the
    /// backgrounds.
    std::optional<double> threshold{};
};

struct Progress {
    int stagesDone = 0;
    int stagesWanted = 0;
    double objectsKept = 1;      ///< The share of the examples that the cascade still accepts.
    double backgroundsKept = 1;  ///< The share of background windows that it still accepts.
};

/// Examples come from two folders, or from labelled photos, or from both.
struct Run {
    std::filesystem::path objects{};  ///< A folder of crops.
    std::filesystem::path backgrounds{};
    std::filesystem::path labels{};
    std::filesystem::path photos{};  ///< The folder with the photos that `labels` names.
    double ignoreBelow = 0;          ///< Smaller boxes are neither examples nor background.
    std::filesystem::path output;
    Recipe recipe;
    int threads = 0;
    std::function<void(const std::string&)> onMessage = [](const std::string&) {};
    /// Called after every stage. If it throws, training stops and can be resumed.
    std::function<void(const Progress&)> onProgress = [](const Progress&) {};
};

/// Trains a cascade and writes it to `run.output`. The same data and recipe give the same file, whatever the
/// number of threads, and whether or not the run was stopped and taken up again from its checkpoint.
Classifier train(const Run& run);

std::filesystem::path checkpointPath(const std::filesystem::path& output);

}  // namespace rankface::training
