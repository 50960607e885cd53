#include <stb_image.h>
#include <stb_image_write.h>

#include <limits>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"

namespace rankface::media {
namespace {

/// Hands a file to stb_image, and notices if it asks for more than there is. It does not report that itself.
struct WatchedBytes {
    std::string_view rest;
    /// Line ends are given past the end. stb_image's reader of Radiance files would take zeros there for empty runs of
    /// pixels, and never stop.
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

Size sizeInHeader(std::string_view file) {
    const auto field = [](std::string_view header, std::size_t start, std::size_t count) {
        return static_cast<int>(
            std::min<std::size_t>(bigEndianAt(header, start, count), std::numeric_limits<int>::max()));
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

/// Calls one of stb_image_write's functions, with the place to write to, the number of channels and the samples.
template <typename Write>
std::string encodeWithStb(RgbaView pixels, std::string_view formatName, Write write) {
    const auto [width, height] = pixels.size();
    const int channels = isOpaque(pixels) ? 3 : 4;
    std::vector<std::uint8_t> samples(static_cast<std::size_t>(pixels.size().area() * channels));
    for (int y = 0; y < height; ++y)
        packRow(pixels, y, channels, samples.data() + std::ptrdiff_t{y} * width * channels);
    std::string file;
    if (write(&file, channels, samples.data()) == 0)
        fail("a picture of {}x{} cannot be stored as {}", width, height, formatName);
    return file;
}

void appendToString(void* file, void* data, int size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
}

}  // namespace

std::vector<StoredPage> onlyPageOf(std::string_view file) {
    return {{.size = sizeInHeader(file)}};
}

std::optional<Photo> decodeWithStb(std::string_view file, const StoredPage& /*page*/, int /*halvings*/) {
    constexpr int kRgbaChannels = 4;
    WatchedBytes watched{.rest = file, .padded = file.starts_with("#?")};
    const stbi_io_callbacks callbacks{WatchedBytes::read, WatchedBytes::skip, WatchedBytes::atEnd};
    Size size;
    int channelsInFile = 0;
    const bool isDeep = stbi_is_16_bit_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), countOf(file)) != 0;
    std::unique_ptr<void, void (*)(void*)> pixels(nullptr, stbi_image_free);
    if (isDeep) {
        pixels.reset(stbi_load_16_from_callbacks(&callbacks, &watched, &size.width, &size.height, &channelsInFile,
                                                 kRgbaChannels));
    } else {
        pixels.reset(
            stbi_load_from_callbacks(&callbacks, &watched, &size.width, &size.height, &channelsInFile, kRgbaChannels));
    }
    if (!pixels || size.area() == 0 || (watched.padded && watched.overran)) return std::nullopt;

    const ImageView<const DeepRgba> deep{static_cast<const DeepRgba*>(pixels.get()), size.width, size.height};
    const RgbaView plain{static_cast<const Rgba*>(pixels.get()), size.width, size.height};
    Photo photo = isDeep ? Photo::of({Image<DeepRgba>(deep)}) : Photo{RgbaImage(plain)};
    photo.damaged = watched.overran;
    return photo;
}

std::optional<DecodedPlanes> decodeGreyPng(std::string_view file, int /*halvings*/) {
    using namespace std::string_view_literals;
    const std::string_view depthAndColourType = slice(pngChunk(file, "IHDR"), 8, 2);
    if (depthAndColourType != "\x08\0"sv || !pngChunk(file, "tRNS").empty()) return std::nullopt;
    Size size;
    int channelsInFile = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), countOf(file), &size.width, &size.height,
                              &channelsInFile, 1),
        stbi_image_free);
    // What is amiss with a file that does not end properly is found out by decoding it in colour.
    if (!pixels || pngChunks(file).back().type != "IEND") return std::nullopt;
    return DecodedPlanes{.luma = GreyImage(GreyView{pixels.get(), size.width, size.height}), .isGrey = true};
}

std::string encodePng(RgbaView pixels) {
    return encodeWithStb(pixels, "PNG", [&](std::string* file, int channels, const std::uint8_t* samples) {
        return stbi_write_png_to_func(appendToString, file, pixels.width, pixels.height, channels, samples, 0);
    });
}

std::string encodeBmp(RgbaView pixels) {
    return encodeWithStb(pixels, "BMP", [&](std::string* file, int channels, const std::uint8_t* samples) {
        return stbi_write_bmp_to_func(appendToString, file, pixels.width, pixels.height, channels, samples);
    });
}

}  // namespace rankface::media
