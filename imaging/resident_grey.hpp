#pragma once

#include "base/arithmetic.hpp"
#include "rankface/picture.hpp"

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
    const gpu::Buffer* colours = nullptr;  ///< The `Rgba` pixels that it was made of, if there were any.

    static constexpr int pitchFor(int width) { return roundUp(width, 4); }

    /// Reads the pixels into `storage` and returns a view of them.
    GreyView download(GreyImage& storage) const;
    /// Reads the colours back. It is empty if there are none.
    [[nodiscard]] ChromaImage downloadChroma() const;
};

}  // namespace rankface
