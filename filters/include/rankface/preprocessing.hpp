#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace rankface {

/// Values for the uniforms of a pipeline script, by name.
using UniformValues = std::map<std::string, std::vector<double>>;

/// What is done to a frame before it is searched. By default, nothing is.
struct PreprocessOptions {
    std::filesystem::path script{};  ///< A pipeline script, which runs first. It needs OpenGL.
    std::string scriptOutput{};      ///< The output to use. If this is empty, it is the script's first.
    UniformValues uniforms{};
    std::string stages{};  ///< As `Chain::parse` takes them, such as "gaussian_horizontal>>gaussian_vertical".

    bool operator==(const PreprocessOptions&) const = default;
};

}  // namespace rankface
