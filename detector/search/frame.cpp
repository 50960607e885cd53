#include "detector/search/frame.hpp"

#include <atomic>

namespace rankface {
namespace {

std::uint64_t newSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace

void Frame::begin(Size size, const ResidentGrey* resident) {
    checkPictureSize(size);
    size_ = size;
    serial_ = newSerial();
    resident_ = resident;
    inMemory_ = false;
    original_ = nullptr;
    tone_ = nullptr;
    colours_ = nullptr;
    hasMadeChroma_ = false;
}

void Frame::reset(const Picture& picture) {
    reset(picture.greyToSearch());
    colours_ = &picture;
}

void Frame::reset(GreyView picture) {
    begin(picture.size(), nullptr);
    octaves_.reset(picture);
    inMemory_ = true;
}

void Frame::reset(const ResidentGrey& picture) {
    begin(picture.size, &picture);
}

void Frame::reset(Frame& original, const ToneCurve& tone) {
    begin(original.size(), nullptr);
    original_ = &original;
    tone_ = &tone;
}

Octaves& Frame::octaves() {
    if (inMemory_) return octaves_;
    if (tone_ != nullptr) tone_->apply(original_->octaves().at(0), pixels_);
    octaves_.reset(tone_ != nullptr ? GreyView(pixels_) : resident_->download(pixels_));
    inMemory_ = true;
    return octaves_;
}

ChromaOctaves* Frame::chroma() {
    if (original_ != nullptr) return original_->chroma();
    if (hasMadeChroma_) return &chroma_;
    ChromaView planes;
    if (colours_ != nullptr) {
        planes = colours_->chromaToSearch();
    } else if (resident_ != nullptr) {
        chromaReadBack_ = resident_->downloadChroma();
        planes = chromaReadBack_;
    }
    if (planes.empty()) return nullptr;
    chroma_[0].reset(planes.blue);
    chroma_[1].reset(planes.red);
    hasMadeChroma_ = true;
    return &chroma_;
}

}  // namespace rankface
