#pragma once

#include <cstring>

#include "gpu/buffer.hpp"

namespace rankface::gpu {

/// Brings parts of several buffers back with one wait. They are copied into a buffer that no shader touches, since
/// mapping one that shaders update is a slow path on some drivers.
class ReadBack {
public:
    /// Where a part lies among the others.
    using Place = std::size_t;

    /// Forgets the last parts, and makes room for so many bytes of new ones.
    void begin(std::size_t bytes);
    /// Copies the start of a buffer as it is at this point of the GPU's work. It does not wait.
    Place add(const Buffer& source, std::size_t bytes);
    /// Waits for the GPU, and fetches all the parts.
    void finish();

    template <typename T>
    [[nodiscard]] std::vector<T> values(Place place, std::size_t count) const {
        std::vector<T> result(count);
        if (count > 0) std::memcpy(result.data(), &bytes_[place], count * sizeof(T));
        return result;
    }

private:
    Buffer staging_{GL_STREAM_READ};
    std::vector<std::byte> bytes_;
    std::size_t used_ = 0;
};

}  // namespace rankface::gpu
