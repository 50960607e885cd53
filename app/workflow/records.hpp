#pragma once

// The lines that `detect` prints.

#include <string>
#include <vector>

#include "rankface/face.hpp"
#include "rankface/picture.hpp"

namespace rankface::workflow {

/// JSON always has the landmarks of a face that has any.
enum class RecordFormat { jsonLines, csv, csvWithLandmarks };

/// What comes once, before the records. Empty for JSON Lines.
std::string recordHeader(RecordFormat format);

/// One line of JSON; or in CSV a line for each face, and one with empty fields for a picture without any.
/// Boxes are clipped to the picture here.
std::string formatRecord(RecordFormat format, const std::string& source, const Picture& picture,
                         const std::vector<Face>& faces);

/// The faces as a record has them: clipped to the picture, and rounded.
std::vector<Face> asReported(Size picture, const std::vector<Face>& faces);

}  // namespace rankface::workflow
