#pragma once

#include "nn/gl/network_resources.hpp"
#include "nn/gl/packed_network.hpp"

namespace rankface::nn::gl {

struct GroupShape {
    int lanes = gpu::kGroupSize;  ///< The invocations in a work group.
    LayerShape layers;

    bool operator==(const GroupShape&) const = default;
};

/// A network for square patches of one size, with the reference's numbers. A work group takes one patch through all the
/// layers, so a batch costs one dispatch. It keeps its activations in an *arena*, which is in shared memory if it fits,
/// and otherwise in a buffer.
///
/// The device's context must be current. The resources and the network must outlive it.
class GpuPatchNetwork {
public:
    GpuPatchNetwork(NetworkResources& resources, const Network& network, int side, GroupShape shape);

    /// For how many patches at once the device has room. It is 0 if the network is too large for the device.
    [[nodiscard]] int mostPatches() const { return mostPatches_; }
    /// How many patches one dispatch should take, so that it also ends before the system's watchdog does it.
    [[nodiscard]] int patchesInADispatch() const;
    /// The most multiplications that one invocation does for a patch, one after another.
    [[nodiscard]] std::int64_t longestChain() const { return longestChain_; }

    /// Returns the program, ready to be dispatched with a work group for each of at most so many patches. The entry
    /// point is appended to patch_network.glsl, which has taken the storage blocks 2 and 3. Throws `gpu::ShaderRefused`
    /// and `gpu::OutOfMemory`.
    const gpu::Program& prepare(const EntryPoint& entryPoint, int patches);
    /// Runs so many of the layers, from memory to memory. It is for validation, and waits.
    [[nodiscard]] Tensor run(const Tensor& levels, int layerCount);

private:
    void layOutArena();
    [[nodiscard]] std::string sourceWith(const EntryPoint& entryPoint) const;

    NetworkResources& resources_;
    PackedNetwork packed_;
    Size size_;
    int lanes_;
    int arenaWords_ = 0;
    bool hasSharedArena_ = false;
    gpu::Buffer weights_;
    std::map<std::string, const gpu::Program*> programs_;  ///< By the names of their entry points.
    int mostPatches_ = 0;
    std::int64_t multiplyAdds_ = 0;  ///< For one patch.
    std::int64_t longestChain_ = 0;
};

}  // namespace rankface::nn::gl
