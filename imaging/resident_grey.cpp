#include "imaging/resident_grey.hpp"

#include "gpu/buffer.hpp"
#include "gpu/device.hpp"
#include "imaging/chroma.hpp"

namespace rankface {

GreyView ResidentGrey::download(GreyImage& storage) const {
    const gpu::CurrentContext current(*device);
    storage.resize({pitchFor(size.width), size.height});
    buffer->read(std::span(storage.view().pixels, storage.pixels().size()));
    return GreyView(storage).crop({0, 0, size.width, size.height});
}

ChromaImage ResidentGrey::downloadChroma() const {
    if (colours == nullptr) return {};
    const gpu::CurrentContext current(*device);
    RgbaImage pixels(size);
    colours->read(std::span(pixels.view().pixels, pixels.pixels().size()));
    return chromaOf(pixels);
}

}  // namespace rankface
