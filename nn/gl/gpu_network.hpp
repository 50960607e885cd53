#pragma once

// Sequential networks in compute shaders, with the reference's numbers. A work group takes one picture through all the
// layers, so a batch costs one dispatch. Everything here needs its device's context to be current.

#include "gpu/program.hpp"
#include "nn/network.hpp"

namespace rankface::nn::gl {

/// How a work group divides a layer among its invocations.
struct GroupShape {
    int lanes;       ///< The invocations in the group.
    int pixelsEach;  ///< The pixels for which an invocation uses each weight that it fetches.
};

/// The shaders and the memory that all networks on a device share. The device must outlive it.
///
/// A work group keeps its activations in an *arena*. That is in shared memory if it fits, and otherwise in a buffer.
class NetworkResources {
public:
    NetworkResources(const gpu::Device& device, GroupShape shape);

private:
    friend class GpuNetwork;

    const gpu::Device& device_;
    GroupShape shape_;
    int sharedVectors_;  ///< The size of an arena in shared memory, in vectors of 16 bytes.
    std::map<std::string, gpu::Program> programs_;
    gpu::Buffer arenas_;
};

/// A shader that gives pictures to a network and uses its results. Its source is appended to network.glsl, which has
/// taken the storage blocks 2 and 3.
struct EntryPoint {
    std::string name;
    std::string source;
};

/// One network, laid out for square pictures of up to one size. The resources and the network must outlive it.
class GpuNetwork {
public:
    GpuNetwork(NetworkResources& resources, const Network& network, int side);

    /// For how many pictures at once the device has room. It is 0 if the network is too large for the device.
    [[nodiscard]] int mostPictures() const { return mostPictures_; }
    /// How many pictures one dispatch should take, so that it also ends before the system's watchdog does it.
    [[nodiscard]] int picturesInADispatch() const;
    /// The most multiplications that one invocation does for a picture, one after another.
    [[nodiscard]] std::int64_t longestChain() const { return longestChain_; }

    /// Returns the program, ready to be dispatched with a work group for each of at most so many pictures. Throws an
    /// `Error` if it does not compile, and `gpu::OutOfMemory`.
    const gpu::Program& prepare(const EntryPoint& entryPoint, int pictures) const;
    /// Runs the first `steps` operators on square pictures, from memory to memory. It is for validation, and waits.
    [[nodiscard]] Tensor run(const Tensor& levels, std::size_t steps) const;

private:
    [[nodiscard]] bool hasSharedArena() const { return arenaVectors_ == resources_.sharedVectors_; }
    [[nodiscard]] const gpu::Program& programFor(const EntryPoint& entryPoint) const;

    NetworkResources& resources_;
    const Network& network_;
    gpu::Buffer weights_;
    int arenaVectors_ = 0;
    int mostPictures_ = 0;
    std::int64_t multiplyAdds_ = 0;  ///< For one picture.
    std::int64_t longestChain_ = 0;
};

}  // namespace rankface::nn::gl
