#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "gpu/handle.hpp"

namespace rankface::gpu {

/// Memory on the GPU, which only ever grows. It is never mapped: data is copied through staging buffers. Its device's
/// context must be current for every call, and each call that moves data throws an `Error` if the GPU has failed.
class Buffer {
public:
    /// Makes room. Growing loses the content. Throws `OutOfMemory`.
    void reserve(std::size_t bytes);

    /// Makes room, and replaces the start of the content.
    template <typename T>
    void write(std::span<T> values) {
        writeBytes(std::as_bytes(values));
    }

    /// Waits for the GPU.
    template <typename T>
    void read(std::span<T> values, std::size_t byteOffset = 0) const {
        readBytes(std::as_writable_bytes(values), byteOffset);
    }

    /// Binds it as a shader storage block. With `bytes`, the shader sees only so much of a buffer that has grown
    /// larger.
    void bindStorage(int binding, std::size_t bytes) const;
    void bindStorage(int binding) const { bindStorage(binding, capacity_); }
    void bindAtomicCounter(int binding) const;
    /// Binds it for a use outside shaders, such as a copy, after a barrier that makes the shaders' writes visible.
    void bind(GLenum target) const;

    [[nodiscard]] std::size_t capacity() const { return capacity_; }

private:
    void writeBytes(std::span<const std::byte> bytes);
    void readBytes(std::span<std::byte> bytes, std::size_t offset) const;

    BufferHandle handle_;
    std::size_t capacity_ = 0;
};

/// A buffer that shaders only read, and whose content is often the same from frame to frame. It is then not sent again.
class Table {
public:
    template <typename T>
    void bind(int binding, const std::vector<T>& rows) {
        const std::span<const std::byte> bytes = std::as_bytes(std::span(rows));
        if (buffer_.capacity() == 0 || !std::ranges::equal(bytes, content_)) {
            content_.clear();  // In case the writing fails.
            buffer_.write(bytes);
            content_.assign(bytes.begin(), bytes.end());
        }
        buffer_.bindStorage(binding);
    }

private:
    Buffer buffer_;
    std::vector<std::byte> content_;
};

}  // namespace rankface::gpu
