#include "media/photo/photo.hpp"

#include "media/photo/formats.hpp"
#include "media/photo/photo_file.hpp"

namespace rankface::media {

Photo Photo::of(DeepPixels deep) {
    RgbaImage pixels(deep.samples.size());
    std::ranges::transform(deep.samples.pixels(), pixels.view().pixels, [](const DeepRgba& pixel) {
        const auto byte = [&](std::size_t channel) { return static_cast<std::uint8_t>(pixel[channel] >> 8); };
        return Rgba{byte(0), byte(1), byte(2), byte(3)};
    });
    return {.pixels = std::move(pixels), .deep = std::move(deep)};
}

RgbaImage readPhoto(const std::filesystem::path& file) {
    return std::make_shared<PhotoFile>(readFile(file, kMaxPhotoBytes), file.string())->picture(0)->colour();
}

bool isPhotoName(const std::filesystem::path& file) {
    return formatOfName(file) != nullptr;
}

void writePhoto(const std::filesystem::path& file, RgbaView pixels, const WriteOptions& options) {
    writeFile(file, requireFormatOfName(file).encode(Photo{RgbaImage(pixels)}, Compression()), options);
}

void writePhoto(const std::filesystem::path& file, const Picture& picture, const WriteOptions& options) {
    const PhotoFormat& format = requireFormatOfName(file);
    if (picture.isGrey() && format.encodeGrey != nullptr) {
        writeFile(file, format.encodeGrey(picture.grey()), options);
    } else {
        writeFile(file, format.encode(Photo{picture.colour()}, Compression()), options);
    }
}

}  // namespace rankface::media
