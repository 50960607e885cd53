#pragma once

#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rankface/image.hpp"

namespace rankface {

/// A Local Rank Difference: in a square grid of adjoining blocks, the rank of block A less the rank of block B.
/// A block's rank is the number of blocks in the grid that are strictly darker.
struct Feature {
    int x = 0;  ///< The grid's top left corner in the window.
    int y = 0;
    Size block{1, 1};  ///< 1 to 8 pixels each way.
    int grid = 3;      ///< Blocks along each side: 3 or 4.
    int blockA = 0;    ///< Blocks are numbered row by row from 0.
    int blockB = 0;

    [[nodiscard]] int blockCount() const { return grid * grid; }
    /// How many values the rank difference can take.
    [[nodiscard]] int outcomes() const { return 2 * blockCount() - 1; }
    bool operator==(const Feature&) const = default;
};

/// One stage of the cascade. It adds a prediction to the window's score, and may then decide about the window.
struct WeakClassifier {
    Feature feature;
    std::vector<double> predictions;  ///< One for each rank difference, from the lowest.
    double rejectBelow = -std::numeric_limits<double>::infinity();
    double acceptAbove = std::numeric_limits<double>::infinity();

    bool operator==(const WeakClassifier&) const = default;
};

/// A WaldBoost cascade, and the way it is meant to be scanned. A plain value, which threads may read at once.
struct RANKFACE_API Classifier {
    std::string name;
    Size window;
    std::vector<WeakClassifier> stages;

    int precision = 16;  ///< 16 compares block sums, 8 their rounded means.
    int stride = 1;
    int levelsPerOctave = 4;
    double threshold = 0;
    Box faceBox{0, 0, 1, 1};  ///< Where the object lies in the window, in fractions of the window.
    /// Whether a tone curve brightens the dark parts of a picture first, so that resizing does not round them away.
    bool liftsShadows = false;

    /// What the file asked for and rankface ignores. Show these to the user.
    std::vector<std::string> warnings;

    /// Reads an XML file. Throws an `Error` that names the file, the line and the cause.
    static Classifier load(const std::filesystem::path& file);
    /// The same for the file's text. `origin` stands for the file's name in errors.
    static Classifier parse(std::string_view xml, const std::string& origin = "classifier");

    /// `parse` gives back exactly the same numbers.
    [[nodiscard]] std::string toXml() const;
};

}  // namespace rankface
