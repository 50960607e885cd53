#include "gpu/buffer.hpp"

#include <algorithm>

#include "gpu/transfers.hpp"

namespace rankface::gpu {
namespace {

GLbitfield barrierFor(GLenum target) {
    if (target == GL_PIXEL_PACK_BUFFER || target == GL_PIXEL_UNPACK_BUFFER) return GL_PIXEL_BUFFER_BARRIER_BIT;
    if (target == GL_DISPATCH_INDIRECT_BUFFER) return GL_COMMAND_BARRIER_BIT;
    return GL_BUFFER_UPDATE_BARRIER_BIT;
}

}  // namespace

void Buffer::reserve(std::size_t bytes) {
    bytes = std::max<std::size_t>(bytes, 16);  // An empty buffer cannot be bound.
    if (bytes <= capacity_) return;
    capacity_ = 0;
    handle_ = {};  // Freed first, so that the old and the new buffer need not fit in memory together.
    handle_ = allocateBuffer(bytes, 0, GL_DYNAMIC_COPY);
    capacity_ = bytes;
}

void Buffer::bind(GLenum target) const {
    glMemoryBarrier(barrierFor(target));
    glBindBuffer(target, handle_.name());
}

void Buffer::bindStorage(int binding, std::size_t bytes) const {
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(binding), handle_.name(), 0,
                      static_cast<GLsizeiptr>(std::max<std::size_t>(bytes, 4)));
}

void Buffer::bindAtomicCounter(int binding) const {
    glBindBufferBase(GL_ATOMIC_COUNTER_BUFFER, static_cast<GLuint>(binding), handle_.name());
}

void Buffer::writeBytes(std::span<const std::byte> bytes) {
    reserve(bytes.size());
    for (std::size_t done = 0; done < bytes.size(); done += UploadRing::kSegmentBytes) {
        const auto part = bytes.subspan(done, std::min(bytes.size() - done, UploadRing::kSegmentBytes));
        const std::size_t staged = Device::current().transfers().uploads.stage(part, GL_COPY_READ_BUFFER);
        bind(GL_COPY_WRITE_BUFFER);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(staged),
                            static_cast<GLintptr>(done), static_cast<GLsizeiptr>(part.size()));
    }
}

void Buffer::readBytes(std::span<std::byte> bytes, std::size_t offset) const {
    if (bytes.empty()) return;
    ReadBack& reading = Device::current().transfers().readBack;
    reading.begin();
    const ReadBack::Place place = reading.add(*this, bytes.size(), offset);
    reading.submit();
    reading.finish();
    reading.read(place, bytes);
}

}  // namespace rankface::gpu
