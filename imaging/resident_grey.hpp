#pragma once

#include "base/arithmetic.hpp"
#include "rankface/image.hpp"

namespace rankface {
namespace gpu {
class Buffer;
class Device;
}  // namespace gpu

/// A grey picture in a GPU buffer that someone else owns: a byte a pixel, each row padded to whole 32-bit words.
struct ResidentGrey {
    gpu::Device* device = nullptr;
    const gpu::Buffer* buffer = nullptr;
    Size size;

    static constexpr int pitchFor(int width) { return roundUp(width, 4); }

    /// Reads the pixels into `storage` and returns a view of them.
    GreyView download(GreyImage& storage) const;
};

}  // namespace rankface
