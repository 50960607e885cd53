#include "filters/script/filter_program.hpp"

#include <array>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "gpu/program.hpp"

namespace rankface::script {
namespace {

/// One triangle that covers the target. Older scripts read their position from gl_TexCoord.
std::string vertexShader(const std::string& fragment) {
    const bool oldCoordinates = fragment.find("gl_TexCoord") != std::string::npos;
    return fmt::format(
        "#version 130\nvoid main() {{\n    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
        "    gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);\n{}}}\n",
        oldCoordinates ? "    gl_TexCoord[0] = vec4(corner, 0, 1);\n" : "");
}

/// Reports the driver's first error at its line in the script. A driver's message starts with the number of the source
/// string, which is 0, and then the line: "0:12(5): error" or "0(12) : error".
[[noreturn]] void failToCompile(const FilterLayout& layout, std::string_view log) {
    const std::vector<std::string_view> lines = split(log, '\n');
    const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
        return lowerCase(line).find("error") != std::string::npos;
    });
    const std::string_view message = error != lines.end() ? *error : lines.front();
    const std::size_t mark = std::min(message.find("0:"), message.find("0("));
    const std::string_view rest = mark < 10 ? message.substr(mark + 2) : "";
    const int line = parseInteger(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
    if (line < 1 || line > countOf(layout.origins)) failAt(layout.where, "the GLSL does not compile: {}", message);
    const std::size_t colon = rest.find(": ");
    const std::string_view cause = colon != std::string_view::npos ? rest.substr(colon + 2) : message;
    failAt(layout.origins[line - 1], "the GLSL does not compile: {}", cause);
}

enum class Scalar { real, integer, unsignedInteger };

struct UniformShape {
    Scalar scalar;
    int components;
};

/// Returns nothing for a type that is neither a scalar nor a vector.
std::optional<UniformShape> shapeOf(GLenum type) {
    const std::array<std::pair<Scalar, std::array<GLenum, 4>>, 4> families{{
        {Scalar::real, {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4}},
        {Scalar::integer, {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4}},
        {Scalar::integer, {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4}},
        {Scalar::unsignedInteger, {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4}},
    }};
    for (const auto& [scalar, types] : families) {
        if (const auto* found = std::find(types.begin(), types.end(), type); found != types.end())
            return UniformShape{scalar, static_cast<int>(found - types.begin()) + 1};
    }
    return std::nullopt;
}

/// Calls `visit(name, type, location)` for each active resource.
template <typename Visit>
void forEachResource(GLuint program, GLenum interface, Visit visit) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 1025> name{};
        glGetProgramResourceName(program, interface, index, countOf(name), nullptr, name.data());
        constexpr std::array<GLenum, 2> kProperties{GL_TYPE, GL_LOCATION};
        std::array<GLint, 2> values{};
        glGetProgramResourceiv(program, interface, index, 2, kProperties.data(), 2, nullptr, values.data());
        const auto [type, location] = values;
        if (location >= 0) visit(std::string(name.data()), static_cast<GLenum>(type), location);
    }
}

template <typename T, typename Setter>
void setAs(const std::array<Setter, 4>& setters, GLuint program, const std::string& name,
           const std::vector<double>& values) {
    std::vector<T> converted(values.size());
    std::transform(values.begin(), values.end(), converted.begin(),
                   [](double value) { return static_cast<T>(std::clamp(value, std::is_signed_v<T> ? -2e9 : 0, 2e9)); });
    setters.at(values.size() - 1)(program, glGetUniformLocation(program, name.c_str()), 1, converted.data());
}

}  // namespace

FilterProgram::FilterProgram(const FilterLayout& layout) {
    try {
        handle = gpu::linkProgram(std::array<gpu::ShaderSource, 2>{
            {{GL_VERTEX_SHADER, vertexShader(layout.glsl)}, {GL_FRAGMENT_SHADER, layout.glsl}}});
    } catch (const Error& error) {
        failToCompile(layout, error.what());
    }
    forEachResource(handle.name(), GL_PROGRAM_OUTPUT,
                    [&](const std::string& name, GLenum /*type*/, int location) { outputs[name] = location; });
    forEachResource(handle.name(), GL_UNIFORM, [&](const std::string& name, GLenum type, int location) {
        if (type == GL_SAMPLER_2D) {
            glProgramUniform1i(handle.name(), location, countOf(samplers));
            samplers.push_back(name);
        } else if (const auto shape = shapeOf(type)) {
            std::array<float, 4> initial{};
            glGetUniformfv(handle.name(), location, initial.data());
            uniforms.push_back({.name = name,
                                .initial = {initial.begin(), initial.begin() + shape->components},
                                .whole = shape->scalar != Scalar::real});
            types_[name] = type;
        }
    });
}

void FilterProgram::set(const std::string& name, const std::vector<double>& values) const {
    const auto found = types_.find(name);
    const auto shape = found != types_.end() ? shapeOf(found->second) : std::nullopt;
    if (!shape || shape->components != countOf(values)) return;
    switch (shape->scalar) {
        case Scalar::real:
            return setAs<GLfloat>(
                std::array{glProgramUniform1fv, glProgramUniform2fv, glProgramUniform3fv, glProgramUniform4fv},
                handle.name(), name, values);
        case Scalar::integer:
            return setAs<GLint>(
                std::array{glProgramUniform1iv, glProgramUniform2iv, glProgramUniform3iv, glProgramUniform4iv},
                handle.name(), name, values);
        case Scalar::unsignedInteger:
            return setAs<GLuint>(
                std::array{glProgramUniform1uiv, glProgramUniform2uiv, glProgramUniform3uiv, glProgramUniform4uiv},
                handle.name(), name, values);
    }
}

}  // namespace rankface::script
