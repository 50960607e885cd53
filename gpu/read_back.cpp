#include "gpu/read_back.hpp"

namespace rankface::gpu {

void ReadBack::begin(std::size_t bytes) {
    staging_.reserve(bytes);
    used_ = 0;
}

ReadBack::Place ReadBack::add(const Buffer& source, std::size_t bytes) {
    source.bind(GL_COPY_READ_BUFFER);
    staging_.bind(GL_COPY_WRITE_BUFFER);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, static_cast<GLintptr>(used_),
                        static_cast<GLsizeiptr>(bytes));
    return std::exchange(used_, used_ + bytes);
}

void ReadBack::finish() {
    bytes_.resize(used_);
    staging_.read(std::span(bytes_));
}

}  // namespace rankface::gpu
