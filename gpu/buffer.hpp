#pragma once

#include <cstddef>
#include <span>

#include "gpu/handle.hpp"

namespace rankface::gpu {

/// A buffer object that only ever grows.
class Buffer {
public:
    /// Makes room. Growing loses the content. Throws `OutOfMemory`.
    void reserve(std::size_t bytes);

    /// Makes room, and replaces the start of the content.
    template <typename T>
    void write(std::span<T> values) {
        writeBytes(std::as_bytes(values));
    }

    template <typename T>
    void read(std::span<T> values, std::size_t byteOffset = 0) const {
        readBytes(std::as_writable_bytes(values), byteOffset);
    }

    /// As the shader storage block with this binding. `bytes` hides what an earlier, larger use left in the buffer.
    void bindStorage(int binding, std::size_t bytes) const;
    void bindStorage(int binding) const { bindStorage(binding, capacity_); }
    void bind(GLenum target) const { glBindBuffer(target, handle_.name()); }

    [[nodiscard]] std::size_t capacity() const { return capacity_; }

private:
    void writeBytes(std::span<const std::byte> bytes);
    void readBytes(std::span<std::byte> bytes, std::size_t offset) const;

    BufferHandle handle_;
    std::size_t capacity_ = 0;
};

}  // namespace rankface::gpu
