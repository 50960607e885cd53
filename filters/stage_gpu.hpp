#pragma once

#include <map>
#include <string>
#include <vector>

#include "filters/array_storage.hpp"
#include "gpu/device_owned.hpp"
#include "gpu/program.hpp"

namespace rankface {

/// One dispatch of a stage's shader. Its buffers and uniforms are declared automatically, so the source only defines
/// `void compute(ivec3 at, int index)`. It may use the helpers in stage_prelude.glsl.
struct ShaderRun {
    struct Port {
        std::string name;
        Array array;
    };
    struct Uniform {
        std::string name;
        std::vector<double> values;
        bool whole = true;
    };

    /// Names the compiled program, and is defined in the shader as STAGE_<name>.
    std::string name;
    std::string_view source;
    Extent extent;
    std::vector<Port> inputs;
    Port output;
    std::vector<Uniform> uniforms{};
    Array::Storage::Use outputUse = Array::Storage::Use::overwrite;
};

/// A device, and the stage shaders compiled for it.
class StageGpu {
public:
    explicit StageGpu(std::shared_ptr<gpu::Device> device);

    [[nodiscard]] const std::shared_ptr<gpu::Device>& device() const { return device_; }
    /// The device's context must be current.
    void run(const ShaderRun& run);

private:
    std::shared_ptr<gpu::Device> device_;
    gpu::DeviceOwned<std::map<std::string, gpu::Program>> programs_;
};

}  // namespace rankface
