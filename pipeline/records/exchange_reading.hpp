#pragma once

// Reading the formats of labelling tools and benchmarks: COCO, YOLO and MOT.

#include <filesystem>
#include <string>
#include <vector>

#include "rankface/face.hpp"

namespace rankface::pipeline {

/// One box, or the mere record of a picture.
struct ExchangedBox {
    int line = 0;  ///< In COCO, the number of its image or its annotation.
    /// For COCO the picture's name, and for YOLO that name without its extension. A MOT file names no video.
    std::string source{};
    std::optional<std::int64_t> frame{};  ///< From 0.
    Size size{};                          ///< Of the picture. Only COCO states it.
    std::optional<Face> face{};           ///< YOLO's is in shares of the picture.
    bool isIgnored = false;               ///< It is marked as a crowd, or as one that does not count.
    bool isOtherThing = false;            ///< The file has a category for faces, and this is in another.
};

struct ExchangedBoxes {
    enum class Format { coco, yolo, mot };

    Format format = Format::coco;
    std::vector<ExchangedBox> boxes{};
};

/// Nothing unless the decoded text of this file is in one of the formats. Errors name the file and the place.
std::optional<ExchangedBoxes> parseExchanged(std::string_view text, const std::filesystem::path& file);
/// A folder with a YOLO file for each picture.
ExchangedBoxes readYoloFolder(const std::filesystem::path& folder);

}  // namespace rankface::pipeline
