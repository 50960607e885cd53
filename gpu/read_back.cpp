#include "gpu/read_back.hpp"

#include <limits>

#include "base/fail.hpp"
#include "gpu/transfers.hpp"

namespace rankface::gpu {

void ReadBack::begin() {
    int& last = Device::current().transfers().lastSerial;
    serial_ = last = last % std::numeric_limits<int>::max() + 1;
    used_ = 0;
}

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
    transfers.stamped.reserve(sizeof serial_);
    transfers.stamped.bindStorage(0);
    transfers.stamp.set("serial", serial_);
    transfers.stamp.dispatch(1);
    add(transfers.stamped, sizeof serial_);
    copied_.set();
    glFlush();
}

void ReadBack::finish() {
    copied_.wait();
    if (values<int>(used_ - 1, 1).front() != serial_) failForDroppedWork();
}

void failForDroppedWork() {
    fail("the GPU's driver dropped work without saying so, as some do after a reset; use --backend cpu");
}

}  // namespace rankface::gpu
