#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rankface/classifier.hpp"

namespace rankface::evaluation {

struct LabelledImage {
    std::string name;
    std::vector<Box> boxes{};
    /// These need not be found, and a detection on one is neither a hit nor a false positive.
    std::vector<Box> ignored{};
};

/// Ignores the boxes whose area is less than that of a square with this side.
void ignoreSmallerThan(double side, std::vector<LabelledImage>& labels);

/// FDDB's ellipses, which become their bounding boxes, or a table of boxes; told apart by content.
/// Errors name `origin` and the line.
std::vector<LabelledImage> parseLabels(std::string_view bytes, const std::string& origin);
std::vector<LabelledImage> readLabels(const std::filesystem::path& file);

/// The file below `folder` for each image. A name may lack its extension or its folders, or have "_" for "/".
std::vector<std::filesystem::path> findImages(const std::vector<LabelledImage>& labels,
                                              const std::filesystem::path& folder);

}  // namespace rankface::evaluation
