#include "gpu/read_back.hpp"

#include "base/fail.hpp"
#include "gpu/transfers.hpp"

namespace rankface::gpu {

ReadBack::Place ReadBack::add(const Buffer& source, std::size_t bytes, std::size_t byteOffset) {
    if (used_ == parts_.size()) parts_.emplace_back(StagingBuffer::Direction::toHost, bytes);
    if (parts_[used_].capacity() < bytes) parts_[used_] = StagingBuffer(StagingBuffer::Direction::toHost, bytes);
    source.bind(GL_COPY_READ_BUFFER);
    glBindBuffer(GL_COPY_WRITE_BUFFER, parts_[used_].name());
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(byteOffset), 0,
                        static_cast<GLsizeiptr>(bytes));
    return used_++;
}

void ReadBack::submit() {
    Transfers& transfers = Device::current().transfers();
    transfers.tick.dispatch(1);
    dispatchesAsked_ = transfers.dispatchesAsked;
    dispatchesDone_ = add(transfers.dispatchesDone, sizeof dispatchesAsked_);
    copied_.set();
    glFlush();
}

void ReadBack::finish() {
    copied_.wait();
    if (values<std::uint32_t>(dispatchesDone_, 1).front() != dispatchesAsked_)
        fail("the GPU's driver dropped work without saying so, as some do after a reset; use --backend cpu");
}

}  // namespace rankface::gpu
