#pragma once

#include <map>

#include "filters/script/texture_format.hpp"

namespace rankface::script {

/// A fragment shader with its inserts expanded, and the format that it renders.
struct FilterLayout {
    SourceLocation where;
    TextureFormat format;
    std::string glsl{};
    std::vector<SourceLocation> origins{};  ///< Where in the script each line of the GLSL comes from.
    std::vector<std::string> inputs{};
    std::vector<std::string> outputs{};
};

struct PipelineLayout {
    SourceLocation where;
    std::vector<Statement> statements;
};

/// What a script declares, for frames of one size.
struct Declarations {
    Declarations(const Script& script, Size frame);

    std::map<std::string, FilterLayout> filters;
    std::map<std::string, PipelineLayout> pipelines;
    std::string main;
};

}  // namespace rankface::script
