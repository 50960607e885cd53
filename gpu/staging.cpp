#include "gpu/staging.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "gpu/device.hpp"
#include "gpu/errors.hpp"

namespace rankface::gpu {

void Fence::wait() {
    constexpr GLuint64 kSecond = 1'000'000'000;
    constexpr int kDeadlineSeconds = 60;
    if (!sync_) return;
    GLenum outcome = GL_TIMEOUT_EXPIRED;
    for (int seconds = 0; outcome == GL_TIMEOUT_EXPIRED; ++seconds) {
        if (seconds == kDeadlineSeconds) fail("the GPU has not finished its work in {} s; use --backend cpu", seconds);
        outcome = glClientWaitSync(sync_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, kSecond);
        checkErrors("waiting for the GPU");
    }
    if (outcome == GL_WAIT_FAILED) fail("the driver cannot tell whether the GPU has finished");
    sync_.reset();
}

BufferHandle allocateBuffer(std::size_t bytes, GLbitfield flags, GLenum usage) {
    BufferHandle handle = BufferHandle::generated(glGenBuffers);
    glBindBuffer(GL_COPY_WRITE_BUFFER, handle.name());
    const auto size = static_cast<GLsizeiptr>(bytes);
    if (const Device& device = Device::current(); device.limits().immutableBuffers) {
        (device.isEs() ? glBufferStorageEXT : glBufferStorage)(GL_COPY_WRITE_BUFFER, size, nullptr, flags);
    } else {
        glBufferData(GL_COPY_WRITE_BUFFER, size, nullptr, usage);
    }
    checkErrors(fmt::format("allocating a buffer of {} bytes", bytes));
    return handle;
}

StagingBuffer::StagingBuffer(Direction direction, std::size_t bytes) : capacity_(std::max<std::size_t>(bytes, 16)) {
    const bool toGpu = direction == Direction::toGpu;
    const GLbitfield access =
        (toGpu ? GL_MAP_WRITE_BIT : GL_MAP_READ_BIT) | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    handle_ = allocateBuffer(capacity_, access | GL_CLIENT_STORAGE_BIT, toGpu ? GL_STREAM_DRAW : GL_STREAM_READ);
    if (!Device::current().limits().immutableBuffers) return;
    persistent_ =
        static_cast<std::byte*>(glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(capacity_), access));
    checkErrors("mapping a buffer");
}

template <typename Use>
void StagingBuffer::withMapped(std::size_t offset, std::size_t bytes, GLbitfield access, Use use) const {
    if (bytes == 0) return;
    if (persistent_ != nullptr) return use(persistent_ + offset);
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    void* mapped =
        glMapBufferRange(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), access);
    if (mapped != nullptr) {
        use(static_cast<std::byte*>(mapped));
        if (glUnmapBuffer(GL_COPY_WRITE_BUFFER) == GL_TRUE) return;
    }
    checkErrors("mapping a buffer");
    fail("the driver lost data on its way to or from the GPU");
}

void StagingBuffer::write(std::size_t offset, std::span<const std::byte> bytes) const {
    withMapped(offset, bytes.size(), GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT,
               [&](std::byte* mapped) { std::ranges::copy(bytes, mapped); });
}

void StagingBuffer::read(std::span<std::byte> bytes) const {
    withMapped(0, bytes.size(), GL_MAP_READ_BIT,
               [&](const std::byte* mapped) { std::copy_n(mapped, bytes.size(), bytes.begin()); });
}

}  // namespace rankface::gpu
