#include <array>

#include "base/fail.hpp"
#include "filters/array_storage.hpp"
#include "imaging/orientation.hpp"

namespace rankface {

std::string_view nameOf(Element element) {
    constexpr std::array<std::string_view, 6> kNames{"packed bytes", "uint", "float", "vec2", "vec4", "rgba8"};
    return kNames.at(static_cast<std::size_t>(element));
}

std::span<std::byte> Array::Storage::inMemory(Use use) {
    memory_.resize(bytes());
    if (!memoryCurrent_ && bufferCurrent_ && use != Use::overwrite) {
        const gpu::CurrentContext current(*buffer_.get_deleter().device);
        buffer_->read(std::span(memory_));
    }
    memoryCurrent_ = true;
    if (use != Use::read) bufferCurrent_ = false;
    return memory_;
}

const gpu::Buffer& Array::Storage::onGpu(const std::shared_ptr<gpu::Device>& device, Use use) {
    if (static_cast<std::int64_t>(bytes()) > device->limits().storageBytes) {
        fail("{} elements of {} take {} MiB, but this GPU's buffers hold {} MiB; use --backend cpu", extent.count(),
             nameOf(element), bytes() >> 20, device->limits().storageBytes >> 20);
    }
    if (!buffer_ || buffer_.get_deleter().device != device) {
        if (bufferCurrent_) inMemory(Use::change);
        buffer_ = gpu::makeOnDevice<gpu::Buffer>(device);
    }
    buffer_->reserve(bytes());
    if (!bufferCurrent_ && use != Use::overwrite) buffer_->write(inMemory(Use::read));
    bufferCurrent_ = true;
    if (use != Use::read) memoryCurrent_ = false;
    return *buffer_;
}

Array::Array(Element element, Extent extent) {
    // Run-length coding may double the elements of the largest picture.
    const bool isTooLarge = 1.0 * extent.width * extent.height * extent.depth > 2.0 * kMaxPixels;
    const bool isEmpty = std::min({extent.width, extent.height, extent.depth}) < 1;
    if (isEmpty || isTooLarge) {
        fail("an array of {}x{}x{} is empty or past the limit of {} million elements", extent.width, extent.height,
             extent.depth, 2 * kMaxPixels / 1'000'000);
    }
    storage_ = std::make_shared<Storage>(element, extent);
}

Array::Array(RgbaView picture) : Array(Element::rgba8, {picture.width, picture.height}) {
    orient(picture, Orientation{}, ImageView<Rgba>{edit<Rgba>().data(), picture.width, picture.height});
}

Array Array::ofBytes(Element element, Extent extent, std::span<const std::byte> bytes) {
    Array array(element, extent);
    if (bytes.size() != array.storage_->bytes()) {
        fail<UsageError>("{} elements of {} take {} bytes, not {}", extent.count(), nameOf(element),
                         array.storage_->bytes(), bytes.size());
    }
    std::copy(bytes.begin(), bytes.end(), array.change().begin());
    return array;
}

Array::Storage& Array::checked() const {
    if (!storage_) fail<UsageError>("there is no array here");
    return *storage_;
}

Element Array::element() const {
    return checked().element;
}
Extent Array::extent() const {
    return checked().extent;
}
std::span<const std::byte> Array::read() const {
    return checked().inMemory(Storage::Use::read);
}
std::span<std::byte> Array::change() {
    return checked().inMemory(Storage::Use::change);
}

void recycle(Array& array, Element element, Extent extent) {
    if (array.storage().use_count() != 1 || array.element() != element || array.extent() != extent)
        array = Array(element, extent);
}

}  // namespace rankface
