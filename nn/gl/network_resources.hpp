#pragma once

#include <array>

#include "gpu/program.hpp"

namespace rankface::nn::gl {

/// The part of a shader that gives pictures to a network, or that uses its results.
struct EntryPoint {
    std::string name;
    std::string source;
};

/// The shaders and the memory that all networks on a device share. The device must outlive it.
class NetworkResources {
public:
    explicit NetworkResources(const gpu::Device& device) : device_(device) {}

    [[nodiscard]] const gpu::Device& device() const { return device_; }
    /// Compiles each source only once, since networks of the same shape have the same one.
    const gpu::Program& program(const std::string& name, const std::string& source) {
        return programs_.try_emplace(source, device_, name, source).first->second;
    }
    /// A layer that slides reads one of these two and writes the other. Graphs and large patches use the first.
    gpu::Buffer& activations(int number) { return activations_.at(number % 2); }

private:
    const gpu::Device& device_;
    std::map<std::string, gpu::Program> programs_;
    std::array<gpu::Buffer, 2> activations_;
};

}  // namespace rankface::nn::gl
