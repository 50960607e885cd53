// Has the driver compile the shaders of one search, and runs none of them. shader_statistics.py calls it.

#include <fmt/core.h>

#include "detector/engine/engine.hpp"
#include "gpu/device.hpp"

int main() try {
    using namespace rankface;
    const auto announce = [](const std::string& name, std::string& /*source*/) {
        fmt::print(stderr, "\nCompiling {}\n", name);
    };
    const auto device = std::make_shared<gpu::Device>(gpu::DeviceOptions{.allowSoftware = false, .onShader = announce});
    const GreyImage picture({1920, 1080});
    Frame frame(picture);
    Job job(Method::of(Model::builtIn(), {}), {}, picture.size());
    job.addWholeFrame(std::array{0.0});
    makeGpuEngine(device, 1)->submit(frame, job);
    fmt::print("{}\n", device->renderer());
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
