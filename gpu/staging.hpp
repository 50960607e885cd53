#pragma once

// The only memory that both the host and the GPU touch. No shader sees it: data is copied between it and the
// shaders' buffers, and fences say whose turn it is. A driver then has no reason to keep a shadow copy of a buffer,
// which could be stale.
// Everything here needs its device's context to be current.

#include <cstddef>
#include <memory>
#include <span>

#include "gpu/handle.hpp"

namespace rankface::gpu {

/// A point in the GPU's command stream, which the host can wait for.
class Fence {
public:
    /// Puts it after all the commands that have been issued so far.
    void set() { sync_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)); }
    /// Returns once the GPU has passed it, or at once if it is not set. Throws an `Error` if the GPU has failed, or
    /// has not come so far in a minute.
    void wait();

private:
    struct Delete {
        void operator()(GLsync sync) const { glDeleteSync(sync); }
    };
    std::unique_ptr<std::remove_pointer_t<GLsync>, Delete> sync_;
};

/// A buffer for one direction. It stays mapped for its whole life where the driver allows that.
class StagingBuffer {
public:
    enum class Direction { toGpu, toHost };

    /// Throws `OutOfMemory`.
    StagingBuffer(Direction direction, std::size_t bytes);

    /// Neither waits: the caller's fence must show that the GPU is done with these bytes. Both may throw an `Error`.
    void write(std::size_t offset, std::span<const std::byte> bytes) const;
    void read(std::span<std::byte> bytes) const;

    [[nodiscard]] GLuint name() const { return handle_.name(); }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

private:
    template <typename Use>
    void withMapped(std::size_t offset, std::size_t bytes, GLbitfield access, Use use) const;

    BufferHandle handle_;
    std::size_t capacity_;
    std::byte* persistent_ = nullptr;
};

/// Makes a buffer and binds it to GL_COPY_WRITE_BUFFER. Its storage is immutable, with `flags`, if the driver has
/// such; otherwise it gets the hint `usage`. Throws `OutOfMemory`.
BufferHandle allocateBuffer(std::size_t bytes, GLbitfield flags, GLenum usage);

}  // namespace rankface::gpu
