#pragma once

#include <vector>

#include "gpu/buffer.hpp"
#include "gpu/device_owned.hpp"
#include "rankface/array.hpp"

namespace rankface {

/// An array's elements, and where they are up to date. With neither copy current, they are all zero.
struct Array::Storage {
    Storage(Element itsElement, Extent itsExtent) : element(itsElement), extent(itsExtent) {}

    enum class Use {
        read,
        change,
        overwrite,  ///< What was there need not be brought over.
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

/// Makes `array` one of this shape. Its memory is used again if it fits and no one else holds it.
void recycle(Array& array, Element element, Extent extent);

}  // namespace rankface
