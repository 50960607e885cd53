#include <stb_image.h>
#include <stb_image_write.h>

#include <limits>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/photo/codecs.hpp"
#include "media/photo/file_structure.hpp"

namespace rankface::media {
namespace {

/// Hands a file to stb_image, and notices if it asks for more than there is. It does not report that itself.
struct WatchedBytes {
    std::string_view rest;
    /// Its reader of Radiance files takes the zeros that it gets past the end for empty runs, and never stops.
    bool padded;
    bool overran = false;

    static int read(void* watched, char* buffer, int size) {
        WatchedBytes& self = *static_cast<WatchedBytes*>(watched);
        self.overran = self.overran || self.rest.empty();
        if (self.overran && self.padded) return static_cast<int>(std::fill_n(buffer, size, '\n') - buffer);
        const auto count = static_cast<int>(self.rest.copy(buffer, static_cast<std::size_t>(size)));
        skip(watched, count);
        return count;
    }
    static void skip(void* watched, int count) {
        WatchedBytes& self = *static_cast<WatchedBytes*>(watched);
        self.rest = slice(self.rest, static_cast<std::size_t>(count));
    }
    static int atEnd(void* watched) { return static_cast<WatchedBytes*>(watched)->rest.empty() ? 1 : 0; }
};

}  // namespace

Size sizeInHeader(std::string_view file) {
    const auto field = [](std::string_view header, std::size_t start, std::size_t count) {
        return static_cast<int>(
            std::min<std::size_t>(unsignedAt(header, start, count, true), std::numeric_limits<int>::max()));
    };
    // stb_image tells nothing about a picture that it finds too large, or whose coding it does not know.
    if (file.starts_with("\x89PNG")) return {field(pngChunk(file, "IHDR"), 0, 4), field(pngChunk(file, "IHDR"), 4, 4)};
    if (file.starts_with("\xff\xd8"))
        return {field(jpegFrame(file).content, 3, 2), field(jpegFrame(file).content, 1, 2)};
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), countOf(file), &size.width, &size.height,
                              &channels) == 0)
        return {};
    return {size.width, std::abs(size.height)};  // A BMP stored top down has a negative height.
}

std::optional<Photo> decodeWithStb(std::string_view file) {
    WatchedBytes watched{file, file.starts_with("#?")};
    const stbi_io_callbacks callbacks{WatchedBytes::read, WatchedBytes::skip, WatchedBytes::atEnd};
    Size size;
    int channels = 0;
    const bool isDeep = stbi_is_16_bit_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), countOf(file)) != 0;
    const std::unique_ptr<void, void (*)(void*)> pixels(
        isDeep ? static_cast<void*>(
                     stbi_load_16_from_callbacks(&callbacks, &watched, &size.width, &size.height, &channels, 4))
               : stbi_load_from_callbacks(&callbacks, &watched, &size.width, &size.height, &channels, 4),
        stbi_image_free);
    if (!pixels || size.area() == 0 || (watched.padded && watched.overran)) return std::nullopt;
    Photo photo = isDeep ? Photo::of({Image<DeepRgba>(ImageView<const DeepRgba>{
                               static_cast<const DeepRgba*>(pixels.get()), size.width, size.height})})
                         : Photo{RgbaImage(RgbaView{static_cast<const Rgba*>(pixels.get()), size.width, size.height})};
    photo.damaged = watched.overran;
    return photo;
}

std::string encodeWithStb(RgbaView pixels, std::string_view format) {
    const auto [width, height] = pixels.size();
    const int channels = isOpaque(pixels) ? 3 : 4;
    std::vector<std::uint8_t> samples(static_cast<std::size_t>(pixels.size().area() * channels));
    for (int y = 0; y < height; ++y)
        packRow(pixels, y, channels, samples.data() + std::ptrdiff_t{y} * width * channels);

    std::string file;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    const int written = format == "PNG"
                            ? stbi_write_png_to_func(append, &file, width, height, channels, samples.data(), 0)
                            : stbi_write_bmp_to_func(append, &file, width, height, channels, samples.data());
    if (written == 0) fail("a picture of {}x{} cannot be stored as {}", width, height, format);
    return file;
}

}  // namespace rankface::media
