#pragma once

// The lines that `detect` prints.

#include <string>
#include <vector>

#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface::pipeline {

struct RecordFormat {
    bool csv = false;        ///< Otherwise JSON Lines.
    bool landmarks = false;  ///< JSON always has those of a face that has any.
    bool pose = false;       ///< With the quality, and how far the eyes and the mouth are open.
};

/// All that a record says about its picture.
struct FramePlace {
    std::int64_t index = 0;
    double time = 0;
    Size size;
};

inline FramePlace placeOf(const Picture& picture) {
    return {.index = picture.index, .time = picture.time, .size = picture.size()};
}

/// What comes once, before the records. Empty for JSON Lines.
std::string recordHeader(RecordFormat format);

/// One line of JSON; or in CSV a line for each face, and one with empty fields for a picture without any.
/// Boxes are clipped to the picture here.
std::string formatRecord(RecordFormat format, const std::string& source, const Picture& picture,
                         const std::vector<Face>& faces);
/// The same without the pixels, and so without the pose and the quality.
std::string formatRecord(RecordFormat format, const std::string& source, const FramePlace& place,
                         const std::vector<Face>& faces);

/// A name as a cell of CSV, which no spreadsheet takes for a formula.
std::string csvText(const std::string& name);

/// The faces as a record has them: clipped to the picture, and rounded.
std::vector<Face> asReported(Size picture, const std::vector<Face>& faces);

}  // namespace rankface::pipeline
