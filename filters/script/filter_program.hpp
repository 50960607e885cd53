#pragma once

#include "filters/script/declarations.hpp"
#include "gpu/handle.hpp"

namespace rankface::script {

/// A number or a small vector that a script lets its user set.
struct Uniform {
    std::string name;
    std::vector<double> initial;
    bool whole = false;  ///< It is an integer or a boolean.
};

/// A filter's compiled shader, with the samplers, outputs and uniforms that the driver reports as active.
struct FilterProgram {
    /// A compile error names the line of the script.
    explicit FilterProgram(const FilterLayout& layout);

    /// Does nothing if the shader has no such uniform.
    void set(const std::string& name, const std::vector<double>& values) const;

    gpu::ProgramHandle handle;
    std::vector<std::string> samplers;   ///< Sampler n reads texture unit n.
    std::map<std::string, int> outputs;  ///< With their locations.
    std::vector<Uniform> uniforms;

private:
    std::map<std::string, GLenum> types_;
};

}  // namespace rankface::script
