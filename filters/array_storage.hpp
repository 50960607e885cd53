#pragma once

#include <vector>

#include "gpu/buffer.hpp"
#include "gpu/device_owned.hpp"
#include "rankface/array.hpp"

namespace rankface {

/// An array's elements have a copy in memory and a copy on the GPU, and this tracks which of them is up to date. If
/// neither is, the elements are all zero.
struct Array::Storage {
    Storage(Element itsElement, Extent itsExtent) : element(itsElement), extent(itsExtent) {}

    enum class Use {
        read,
        change,
        overwrite,  ///< The old content is not needed, so it is not transferred.
    };

    std::span<std::byte> inMemory(Use use);
    /// The device's context must be current.
    const gpu::Buffer& onGpu(const std::shared_ptr<gpu::Device>& device, Use use);

    [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(extent.count()) * bytesOf(element); }

    const Element element;
    const Extent extent;

private:
    std::vector<std::byte> memory_;
    gpu::DeviceOwned<gpu::Buffer> buffer_;
    bool memoryCurrent_ = false;
    bool bufferCurrent_ = false;
};

/// Gives `array` this type and extent. If it already has them and nobody shares it, its memory is used again.
void recycle(Array& array, Element element, Extent extent);

}  // namespace rankface
