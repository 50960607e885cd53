#include "gpu/upload_ring.hpp"

#include "base/arithmetic.hpp"

namespace rankface::gpu {

std::size_t UploadRing::stage(std::span<const std::byte> bytes, GLenum target) {
    constexpr std::size_t kAlignment = 256;
    if (used_ + bytes.size() > kSegmentBytes) {
        emptied_.at(segment_).set();
        segment_ = (segment_ + 1) % kSegments;
        used_ = 0;
        emptied_.at(segment_).wait();
    }
    const std::size_t offset = segment_ * kSegmentBytes + used_;
    used_ += roundUp(bytes.size(), kAlignment);
    buffer_.write(offset, bytes);
    glBindBuffer(target, buffer_.name());
    return offset;
}

}  // namespace rankface::gpu
