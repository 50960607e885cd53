#pragma once

// The labels of photos.

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "rankface/classifier.hpp"

namespace rankface::evaluation {

/// The subsets of the WIDER FACE benchmark. A table may have a column for each, which says whether a face is in it.
inline constexpr std::array<std::string_view, 3> kSubsets{"easy", "medium", "hard"};

struct GradedBox {
    Box box;
    std::array<bool, kSubsets.size()> isInSubset{};
};

struct LabelledImage {
    std::string name;
    std::vector<Box> boxes{};
    /// These need not be found, and a detection on one is neither a hit nor a false positive.
    std::vector<Box> ignored{};
    /// Every label once more, if the table has the columns of `kSubsets`.
    std::vector<GradedBox> graded{};
    bool isInShares = false;  ///< The boxes are in shares of the picture, as YOLO's are.

    /// Brings such boxes to pixels.
    void fitTo(Size picture);
    /// Ignores the boxes whose area is less than that of a square with this side.
    void ignoreSmallerThan(double side);
};

/// The same for every image. It is an error if no box is left.
void ignoreSmallerThan(double side, std::vector<LabelledImage>& labels);

/// Reads a table of boxes, COCO, YOLO, or FDDB's ellipses, which become their bounding boxes. The content tells which.
/// Errors name `origin` and the line.
std::vector<LabelledImage> parseLabels(std::string_view bytes, const std::string& origin);
/// The same for a file, or for a folder of YOLO's files.
std::vector<LabelledImage> readLabels(const std::filesystem::path& file);

/// The file below `folder` for each image. A name may lack its extension or its folders, or have "_" for "/".
std::vector<std::filesystem::path> findImages(const std::vector<LabelledImage>& labels,
                                              const std::filesystem::path& folder);

}  // namespace rankface::evaluation
