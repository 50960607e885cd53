#include "detector/frame.hpp"

#include <atomic>

namespace rankface {

void Frame::begin(Size size, const ResidentGrey* resident) {
    static std::atomic<std::uint64_t> lastSerial = 0;
    checkPictureSize(size);
    size_ = size;
    serial_ = ++lastSerial;
    resident_ = resident;
    inMemory_ = resident == nullptr;
}

void Frame::reset(GreyView picture) {
    begin(picture.size(), nullptr);
    octaves_.reset(picture);
}

void Frame::reset(const ResidentGrey& picture) {
    begin(picture.size, &picture);
}

Octaves& Frame::octaves() {
    if (!inMemory_) {
        octaves_.reset(resident_->download(readBack_));
        inMemory_ = true;
    }
    return octaves_;
}

}  // namespace rankface
