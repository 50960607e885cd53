#include "gpu/buffer.hpp"

#include <algorithm>
#include <cstring>

#include "base/fail.hpp"
#include "gpu/errors.hpp"

namespace rankface::gpu {

void Buffer::reserve(std::size_t bytes) {
    bytes = std::max<std::size_t>(bytes, 16);  // An empty buffer cannot be bound.
    if (bytes <= capacity_) return;
    capacity_ = 0;
    handle_ = BufferHandle::generated(glGenBuffers);
    bind(GL_COPY_WRITE_BUFFER);
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, usage_);
    checkErrors(fmt::format("allocating a buffer of {} bytes", bytes));
    capacity_ = bytes;
}

void Buffer::bind(GLenum target) const {
    const bool forPixels = target == GL_PIXEL_PACK_BUFFER || target == GL_PIXEL_UNPACK_BUFFER;
    glMemoryBarrier(forPixels                               ? GL_PIXEL_BUFFER_BARRIER_BIT
                    : target == GL_DISPATCH_INDIRECT_BUFFER ? GL_COMMAND_BARRIER_BIT
                                                            : GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(target, handle_.name());
}

void Buffer::bindStorage(int binding, std::size_t bytes) const {
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(binding), handle_.name(), 0,
                      static_cast<GLsizeiptr>(std::max<std::size_t>(bytes, 4)));
}

void Buffer::writeBytes(std::span<const std::byte> bytes) {
    reserve(bytes.size());
    bind(GL_COPY_WRITE_BUFFER);
    glBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(bytes.size()), bytes.data());
}

void Buffer::readBytes(std::span<std::byte> bytes, std::size_t offset) const {
    if (bytes.empty()) return;
    bind(GL_COPY_READ_BUFFER);
    // Mapping, because OpenGL ES has no glGetBufferSubData.
    const void* mapped = glMapBufferRange(GL_COPY_READ_BUFFER, static_cast<GLintptr>(offset),
                                          static_cast<GLsizeiptr>(bytes.size()), GL_MAP_READ_BIT);
    if (mapped != nullptr) std::memcpy(bytes.data(), mapped, bytes.size());
    const bool intact = mapped != nullptr && glUnmapBuffer(GL_COPY_READ_BUFFER) == GL_TRUE;
    checkErrors("reading a result back");
    if (!intact) fail("the driver lost a result before it was read back");
}

}  // namespace rankface::gpu
