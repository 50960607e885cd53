#include "filters/stage_gpu.hpp"

#include <fmt/core.h>

#include "base/arithmetic.hpp"
#include "embedded/filters.hpp"
#include "gpu/errors.hpp"

namespace rankface {
namespace {

std::string declarations(const ShaderRun& run) {
    std::string text = fmt::format("#define STAGE_{}\n", run.name);
    int binding = 0;
    const auto declare = [&](const char* access, const ShaderRun::Port& port) {
        const Element element = port.array.element();
        const bool words = element == Element::packed || element == Element::rgba8;
        text += fmt::format("layout(std430, binding = {0}) {1} buffer Port{0} {{ {2} {3}[]; }};\n", binding, access,
                            words ? "uint" : nameOf(element), port.name);
        ++binding;
    };
    // Inputs are not `readonly`, since GLSL ES forbids passing a member of such a buffer to a function.
    for (const ShaderRun::Port& port : run.inputs) declare("", port);
    declare("writeonly", run.output);
    for (const auto& [name, values, whole] : run.uniforms) {
        text += values.size() == 1 ? fmt::format("uniform {} {};\n", whole ? "int" : "float", name)
                                   : fmt::format("uniform {}vec{} {};\n", whole ? "i" : "", values.size(), name);
    }
    return text;
}

template <typename T>
void setUniform(const gpu::Program& program, const ShaderRun::Uniform& uniform) {
    std::vector<T> values(uniform.values.size());
    std::transform(uniform.values.begin(), uniform.values.end(), values.begin(),
                   [](double value) { return static_cast<T>(value); });
    program.set(uniform.name.c_str(), std::span<const T>(values));
}

}  // namespace

StageGpu::StageGpu(std::shared_ptr<gpu::Device> device)
    : device_(std::move(device)), programs_(gpu::makeOnDevice<std::map<std::string, gpu::Program>>(device_)) {}

void StageGpu::run(const ShaderRun& run) {
    const std::string declared = declarations(run);
    auto found = programs_->find(declared);
    if (found == programs_->end()) {
        const std::string source = fmt::format("{}{}\n{}", declared, embedded::stage_prelude_glsl, run.source);
        found = programs_->try_emplace(declared, *device_, "stage-" + run.name, source).first;
    }
    const gpu::Program& program = found->second;
    const auto bind = [&](int binding, const Array& array, Array::Storage::Use use) {
        array.storage()->onGpu(device_, use).bindStorage(binding, array.storage()->bytes());
    };
    for (int port = 0; port < countOf(run.inputs); ++port)
        bind(port, run.inputs[port].array, Array::Storage::Use::read);
    bind(countOf(run.inputs), run.output.array, run.outputUse);
    for (const ShaderRun::Uniform& uniform : run.uniforms) {
        if (uniform.whole) {
            setUniform<int>(program, uniform);
        } else {
            setUniform<float>(program, uniform);
        }
    }
    program.set("extent", {run.extent.width, run.extent.height, run.extent.depth});
    program.dispatchEach(run.extent.count());
    gpu::checkErrors("running " + run.name);
}

}  // namespace rankface
