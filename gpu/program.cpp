#include "gpu/program.hpp"

#include <array>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "embedded/gpu.hpp"
#include "gpu/errors.hpp"
#include "gpu/program_cache.hpp"
#include "gpu/transfers.hpp"

namespace rankface::gpu {
namespace {

/// The storage blocks and the images that a program uses.
int outputResourcesOf(GLuint program) {
    GLint resources = 0;
    GLint uniforms = 0;
    glGetProgramInterfaceiv(program, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &resources);
    glGetProgramInterfaceiv(program, GL_UNIFORM, GL_ACTIVE_RESOURCES, &uniforms);
    for (GLint index = 0; index < uniforms; ++index) {
        const GLenum property = GL_TYPE;
        GLint type = 0;
        glGetProgramResourceiv(program, GL_UNIFORM, static_cast<GLuint>(index), 1, &property, 1, nullptr, &type);
        if (type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY) ++resources;
    }
    return resources;
}

/// Throws the log of a shader or a program unless `status` is true of it.
void throwUnless(GLuint object, GLenum status, PFNGLGETSHADERIVPROC query, PFNGLGETSHADERINFOLOGPROC readLog) {
    GLint succeeded = GL_FALSE;
    query(object, status, &succeeded);
    if (succeeded == GL_TRUE) return;
    std::string log(8192, '\0');
    GLsizei length = 0;
    readLog(object, countOf(log), &length, log.data());
    throw Error(std::string(trim(log.substr(0, static_cast<std::size_t>(length)))));
}

}  // namespace

ProgramHandle linkProgram(std::span<const ShaderSource> shaders) {
    ProgramHandle program(glCreateProgram());
    for (const ShaderSource& source : shaders) {
        const ShaderHandle shader(glCreateShader(source.kind));
        const char* text = source.text.c_str();
        glShaderSource(shader.name(), 1, &text, nullptr);
        glCompileShader(shader.name());
        throwUnless(shader.name(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
        glAttachShader(program.name(), shader.name());
    }
    glProgramParameteri(program.name(), GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
    glLinkProgram(program.name());
    throwUnless(program.name(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    return program;
}

Program::Program(const Device& device, const std::string& name, const std::string& body)
    : device_(&device), name_(name) {
    ShaderSource shader{
        GL_COMPUTE_SHADER,
        fmt::format("#version {}\n#define GROUP_SIZE {}\n#define COUNTS_DISPATCHES {:d}\n{}\n{}\n{}",
                    device.isEs() ? "310 es" : "430 core", kGroupSize, device.options().countsDispatches,
                    embedded::prelude_glsl, body, embedded::epilogue_glsl)};
    if (device.options().onShader) device.options().onShader(name, shader.text);
    handle_ = loadCachedProgram(device, shader.text);
    if (handle_) return;
    try {
        handle_ = linkProgram({&shader, 1});
    } catch (const Error& error) {
        fail<ShaderRefused>("{} refused the shader {}: {}", device.renderer(), name, error.what());
    }
    // A driver with higher limits links such a shader too, so a test with the least limits would miss the fault.
    if (const int used = outputResourcesOf(handle_.name()); used > device.limits().outputResources)
        fail("the shader {} uses {} storage blocks and images, past the limit of {}", name, used,
             device.limits().outputResources);
    cacheProgram(device, shader.text, handle_);
}

GLint Program::locationOf(const char* uniform) const {
    const auto known = locations_.find(std::string_view(uniform));
    if (known != locations_.end()) return known->second;
    const GLint location = glGetUniformLocation(handle_.name(), uniform);
    locations_.emplace(uniform, location);
    return location;
}

void Program::set(const char* uniform, std::span<const int> values) const {
    const std::array setters{glProgramUniform1iv, glProgramUniform2iv, glProgramUniform3iv, glProgramUniform4iv};
    setters.at(values.size() - 1)(handle_.name(), locationOf(uniform), 1, values.data());
}

void Program::set(const char* uniform, std::span<const float> values) const {
    const std::array setters{glProgramUniform1fv, glProgramUniform2fv, glProgramUniform3fv, glProgramUniform4fv};
    setters.at(values.size() - 1)(handle_.name(), locationOf(uniform), 1, values.data());
}

void Program::dispatch(std::int64_t groups) const {
    if (groups <= 0) return;
    const auto rows = divideRoundingUp<std::int64_t>(groups, device_->limits().groupsPerDimension);
    dispatchGrid(static_cast<int>(divideRoundingUp(groups, rows)), static_cast<int>(rows));
}

void Program::dispatchGrid(int groupsAcross, int groupsDown) const {
    if (groupsAcross <= 0 || groupsDown <= 0) return;
    beforeDispatch();
    glDispatchCompute(static_cast<GLuint>(groupsAcross), static_cast<GLuint>(groupsDown), 1);
    afterDispatch();
}

void Program::dispatchIndirect(const Buffer& arguments, std::size_t byteOffset) const {
    beforeDispatch();
    arguments.bind(GL_DISPATCH_INDIRECT_BUFFER);
    glDispatchComputeIndirect(static_cast<GLintptr>(byteOffset));
    afterDispatch();
}

void Program::beforeDispatch() const {
    Transfers& transfers = device_->transfers();
    if (device_->options().countsDispatches) ++transfers.dispatchesAsked;
    glUseProgram(handle_.name());
}

void Program::afterDispatch() const {
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                    GL_ATOMIC_COUNTER_BARRIER_BIT);
    if (device_->options().onDispatch) device_->options().onDispatch(name_);
}

}  // namespace rankface::gpu
