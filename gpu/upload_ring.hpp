#pragma once

#include <array>

#include "gpu/staging.hpp"

namespace rankface::gpu {

/// All data goes from the host to the GPU through this class. The host fills one segment of a staging buffer while the
/// GPU still copies from the others, and waits only if it has gone all the way round. The context must be current.
class UploadRing {
public:
    static constexpr std::size_t kSegmentBytes = std::size_t{4} << 20;

    /// Takes at most a segment's bytes, and binds the ring to `target`. Returns their offset in it. Ask for the copy
    /// out of the ring before the next call. Throws an `Error` if the GPU has failed.
    std::size_t stage(std::span<const std::byte> bytes, GLenum target);

private:
    static constexpr std::size_t kSegments = 4;

    StagingBuffer buffer_{StagingBuffer::Direction::toGpu, kSegments* kSegmentBytes};
    std::array<Fence, kSegments> emptied_;
    std::size_t segment_ = 0;
    std::size_t used_ = 0;
};

}  // namespace rankface::gpu
