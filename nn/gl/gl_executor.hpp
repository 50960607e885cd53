#pragma once

// Networks in compute shaders, with the same numbers as the reference. A work group takes one picture through all the
// layers, so a network costs one dispatch. Everything here needs its device's context to be current.

#include "gpu/program.hpp"
#include "nn/network.hpp"

namespace rankface::nn::gl {

/// How a work group divides a layer among its invocations.
struct GroupShape {
    int lanes;       ///< The invocations.
    int pixelsEach;  ///< The pixels for which an invocation uses each weight that it fetches.
};

/// The shaders and the memory that all networks on a device share. The device must outlive it.
class Workspace {
public:
    Workspace(const gpu::Device& device, GroupShape shape);

private:
    friend class Executor;

    const gpu::Device& device_;
    GroupShape shape_;
    int sharedVectors_;                                              ///< The most that a group's arena may have there.
    std::map<std::pair<std::string, bool>, gpu::Program> programs_;  ///< By name, and by whether the arena is shared.
    gpu::Buffer arenas_;                                             ///< For those that do not fit in shared memory.
};

/// A shader that takes pictures to a network and does something with the results. It comes after network.glsl, which
/// has the storage blocks 2 and 3.
struct EntryPoint {
    std::string name;
    std::string source;
};

/// One network, laid out for pictures of up to one size. The workspace and the network must outlive it.
class Executor {
public:
    Executor(Workspace& workspace, const Network& network, int side);

    /// How many pictures one dispatch can take. It is 0 if the network is too large for the device.
    [[nodiscard]] int mostPictures() const { return mostPictures_; }
    /// The most multiplications that one invocation does for a picture, one after another.
    [[nodiscard]] std::int64_t longestChain() const { return longestChain_; }

    /// Returns the program, ready to be dispatched with a work group for each of at most so many pictures. Throws an
    /// `Error` if it does not compile, and `gpu::OutOfMemory`.
    const gpu::Program& prepare(const EntryPoint& entryPoint, int pictures) const;
    /// Runs the first `steps` operators on square pictures, from memory to memory. It is for validation, and waits.
    [[nodiscard]] Tensor run(const Tensor& levels, std::size_t steps) const;

private:
    Workspace& workspace_;
    const Network& network_;
    gpu::Buffer weights_;
    int arenaVectors_ = 0;
    int mostPictures_ = 0;
    std::int64_t longestChain_ = 0;
};

}  // namespace rankface::nn::gl
