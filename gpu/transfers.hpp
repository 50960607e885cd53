#pragma once

#include "gpu/program.hpp"
#include "gpu/read_back.hpp"
#include "gpu/upload_ring.hpp"

namespace rankface::gpu {

/// What a device keeps for moving data to and from the GPU, and for knowing that its work was done.
struct Transfers {
    explicit Transfers(const Device& device) : tick(device, "tick", "layout(local_size_x = 1) in;\nvoid main() {}\n") {}

    UploadRing uploads;
    ReadBack readBack;      ///< For `Buffer::read`.
    Program tick;           ///< An empty shader. It raises the counter, so a stale read-back has a wrong total.
    Buffer dispatchesDone;  ///< The atomic counter of epilogue.glsl.
    std::uint32_t dispatchesAsked = 0;
};

}  // namespace rankface::gpu
