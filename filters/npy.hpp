#pragma once

// NumPy's .npy files, for data that is not a picture.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rankface/array.hpp"

namespace rankface {

bool isNpy(std::string_view start);

/// By default, floats become `float`, complex numbers `vec2`, and integers `uint`. But uint8 and uint16 are taken for a
/// picture, whose white is the largest number of the type.
///
/// `wanted` settles what is ambiguous. A shape that ends in 2, 3 or 4 may be a picture of vectors or a volume, and
/// integers may be wanted as `uint`, as `float` or as `packed` bytes.
Array decodeNpy(std::string_view bytes, const std::string& origin, std::optional<Element> wanted = std::nullopt);
Array readNpy(const std::filesystem::path& file, std::optional<Element> wanted = std::nullopt);

/// The shape is (height, width). A volume has its depth before that, and vectors have their length after it.
std::string encodeNpy(const Array& array);
/// What comes before the data. `type` is a NumPy type string such as "<f4".
std::string npyHeader(std::string_view type, const std::vector<std::int64_t>& shape);

}  // namespace rankface
