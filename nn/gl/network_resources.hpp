#pragma once

#include <fmt/format.h>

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
    /// The shader of an entry point, which comes after the sources in `before`. It is asked for in every frame, so it
    /// is looked up by its name, and its source is put together only once.
    const gpu::Program& program(const EntryPoint& entryPoint, std::initializer_list<std::string_view> before) {
        if (!entryPrograms_.contains(entryPoint.name)) {
            const std::string source = fmt::format("{}\n{}", fmt::join(before, "\n"), entryPoint.source);
            entryPrograms_.emplace(entryPoint.name, &program(entryPoint.name, source));
        }
        return *entryPrograms_.at(entryPoint.name);
    }
    /// A layer that slides reads one of these two and writes the other. Graphs and large patches use the first.
    gpu::Buffer& activations(int number) { return activations_.at(number % 2); }

private:
    const gpu::Device& device_;
    std::map<std::string, gpu::Program> programs_;
    std::map<std::string, const gpu::Program*> entryPrograms_;  ///< By the names of their entry points.
    std::array<gpu::Buffer, 2> activations_;
};

}  // namespace rankface::nn::gl
