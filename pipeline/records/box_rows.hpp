#pragma once

// The forms of a file of boxes: what `detect` prints, in any of its formats, or as a JSON array.

#include <filesystem>
#include <map>

#include "pipeline/batch/inputs.hpp"
#include "rankface/face.hpp"

namespace rankface::pipeline {

/// One face in one picture, or the mere record of a picture.
struct BoxRow {
    int line = 0;  ///< In a JSON array, the number of its record.
    std::optional<std::int64_t> frame{};
    std::optional<double> time{};
    Size size{};  ///< Of the picture that the box was found in. Empty if the file does not say.
    std::optional<Face> face{};
    bool isInShares = false;  ///< The box is in shares of the picture, and not in pixels.
};

struct BoxRows {
    /// Throws an `Error` that names the file and the line of anything that it cannot take.
    /// YOLO and MOT do not name their pictures in full, so the names are completed from the inputs.
    BoxRows(std::filesystem::path source, const std::vector<Input>& inputs);

    /// Such as "boxes.csv: line 7".
    [[nodiscard]] std::string locationOf(const BoxRow& row) const;

    std::filesystem::path file;
    bool isArray = false;
    /// By the source's name as the file has it, in the file's order. No list is empty.
    std::map<std::string, std::vector<BoxRow>> bySource;
};

}  // namespace rankface::pipeline
