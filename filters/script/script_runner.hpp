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
    /// An empty `output` chooses the script's first. The runner uses `device` if that is desktop OpenGL, and otherwise
    /// opens one of its own. It builds the script for a trial size, so that errors show before the first frame.
    Runner(Script script, std::string output, std::shared_ptr<gpu::Device> device);
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// The uniforms of all its filters. Those that have the same name count as one, and are set together.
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
