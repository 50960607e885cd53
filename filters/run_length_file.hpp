#pragma once

// A `uint` array in a file, coded by the rle_ stages. docs/validation.md has the layout.

#include <string>

#include "rankface/array.hpp"

namespace rankface {

bool isRunLengthFile(std::string_view start);
std::string encodeRunLengthFile(const Array& values);
/// `origin` names the file in errors.
Array decodeRunLengthFile(std::string_view bytes, const std::string& origin);

}  // namespace rankface
