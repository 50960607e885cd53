#pragma once

#include <vector>

#include "gpu/buffer.hpp"
#include "gpu/staging.hpp"

namespace rankface::gpu {

/// All data goes from the GPU to the host through this class. It brings parts of several buffers back with one wait.
///
/// After a reset, some drivers drop work and report success, so that old results would pass for new ones. Each dispatch
/// therefore adds one to a counter on the GPU, and a read-back is refused if that differs from the host's count. The
/// two never agree again, so a device that has once dropped work is not trusted later. The context must be current.
class ReadBack {
public:
    /// A handle for one part.
    using Place = std::size_t;

    /// Forgets the last parts. Their memory is used again.
    void begin() { used_ = 0; }
    /// Copies some of a buffer as it is at this point of the GPU's work. It does not wait. Throws `OutOfMemory`.
    Place add(const Buffer& source, std::size_t bytes, std::size_t byteOffset = 0);
    /// Call it after the last part. It sets the GPU going, and does not wait.
    void submit();
    /// Waits for all the parts. Throws an `Error` if the GPU has failed or has dropped the work.
    void finish();

    /// The start of a part, after `finish`.
    void read(Place place, std::span<std::byte> bytes) const { parts_.at(place).read(bytes); }
    template <typename T>
    [[nodiscard]] std::vector<T> values(Place place, std::size_t count) const {
        std::vector<T> result(count);
        read(place, std::as_writable_bytes(std::span(result)));
        return result;
    }

private:
    std::vector<StagingBuffer> parts_;
    std::size_t used_ = 0;
    Place dispatchesDone_ = 0;
    std::uint32_t dispatchesAsked_ = 0;
    Fence copied_;
};

}  // namespace rankface::gpu
