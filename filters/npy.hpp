#pragma once

// NumPy's .npy files, for data that is not a picture.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rankface/array.hpp"

namespace rankface {

bool isNpy(std::string_view start);

/// Floats become `float`, complex numbers `vec2` and integers `uint`. A shape that ends in 2, 3 or 4 may be vectors or
/// a volume, so `wanted` decides; it also turns integers into floats, and bytes into `packed`. An array of uint8 or
/// uint16 that is not wanted as integers is a picture, whose white is the largest number of its type.
Array decodeNpy(std::string_view bytes, const std::string& origin, std::optional<Element> wanted = std::nullopt);
Array readNpy(const std::filesystem::path& file, std::optional<Element> wanted = std::nullopt);

/// The shape is (depth, if more than 1, height, width), and then the parts of a vector.
std::string encodeNpy(const Array& array);
/// What comes before the data. `type` is a NumPy type string such as "<f4".
std::string npyHeader(std::string_view type, const std::vector<std::int64_t>& shape);

}  // namespace rankface
