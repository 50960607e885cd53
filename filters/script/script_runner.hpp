#pragma once

#include <map>
#include <memory>

#include "filters/script/filter_program.hpp"
#include "gpu/device_owned.hpp"
#include "rankface/array.hpp"
#include "rankface/preprocessing.hpp"

namespace rankface::script {

/// Runs a script on desktop OpenGL. Its formats follow the frame, so it is built anew when the size changes.
class Runner {
public:
    /// `output` empty: the first. Uses `device` if that is desktop OpenGL, and otherwise opens one of its own.
    /// Builds the script once, so that its errors show at once.
    Runner(Script script, std::string output, std::shared_ptr<gpu::Device> device);
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Of all its filters; those of one name are set together.
    [[nodiscard]] const std::vector<Uniform>& uniforms() const { return uniforms_; }
    [[nodiscard]] const std::vector<std::string>& outputs() const { return outputs_; }
    /// Throws `UsageError` for a name that the script does not have, or a wrong number of values.
    void setUniforms(const UniformValues& values);

    /// Takes `rgba8`, `vec4` or `float`. Gives `vec4`, or `float` from a format with one channel.
    Array run(const Array& frame);

private:
    class Pipeline;

    void build(Size frame, Element element);

    Script script_;
    std::string output_;
    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<Pipeline> pipeline_;
    std::vector<Uniform> uniforms_;
    std::vector<std::string> outputs_;
    UniformValues values_;
    Array result_;
};

}  // namespace rankface::script
