#include "detector/frame.hpp"

#include <atomic>

#include "base/fail.hpp"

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
    if (picture.size().area() > 0 && picture.pixels == nullptr) fail<UsageError>("the frame has a size but no pixels");
    if (std::abs(picture.pitch) < picture.width) {
        fail<UsageError>("the frame's pitch of {} is less than its width of {}", picture.pitch, picture.width);
    }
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
