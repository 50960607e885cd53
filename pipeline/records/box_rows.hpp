#pragma once

// The forms of a file of boxes: what `detect` prints, as JSON Lines, a JSON array or CSV.

#include <filesystem>
#include <map>

#include "rankface/face.hpp"

namespace rankface::pipeline {

/// One face in one picture, or the mere record of a picture.
struct BoxRow {
    int line = 0;  ///< In a JSON array, the number of its record.
    std::optional<std::int64_t> frame{};
    std::optional<double> time{};
    Size size{};  ///< Of the picture that the box was found in. Empty if the file does not say.
    std::optional<Face> face{};
};

struct BoxRows {
    /// Throws an `Error` that names the file and the line of anything that it cannot take.
    explicit BoxRows(std::filesystem::path source);

    /// Such as "boxes.csv: line 7".
    [[nodiscard]] std::string locationOf(const BoxRow& row) const;

    std::filesystem::path file;
    bool isArray = false;
    /// By the source's name as the file has it, in the file's order. No list is empty.
    std::map<std::string, std::vector<BoxRow>> bySource;
};

}  // namespace rankface::pipeline
