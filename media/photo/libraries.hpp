#pragma once
// The libraries that decode and encode photos, each behind a few functions. `PhotoFormat` says what the
// functions in its table do.

#include <cstring>
#include <memory>

#include "media/inventory.hpp"
#include "media/photo/photo.hpp"
#include "rankface/picture.hpp"

namespace rankface::media {

// jpeg.cpp: libjpeg-turbo. A decoder gives nothing for a variant that the library does not read.

/// A photo as a search takes it.
struct DecodedPlanes {
    GreyImage luma;
    ChromaImage chroma{};  ///< Empty if the file is grey, or does not store its colours as YCbCr.
    bool damaged = false;
    bool isGrey = false;
};

/// Far quicker than decoding to RGB. `halvings`, up to 3, reduce the picture while it is decoded, which saves much of
/// the time and the memory.
std::optional<DecodedPlanes> decodeJpegPlanes(std::string_view file, int halvings);
std::optional<Photo> decodeJpeg(std::string_view file, const StoredPage& page, int halvings);
std::string encodeJpeg(RgbaView pixels, const Compression& compression);
std::string encodeGreyJpeg(GreyView pixels);

// stb.cpp: stb_image, for PNG, BMP, GIF and a few rarer formats.

/// For a format with one page. Its size is empty if the header cannot be read.
std::vector<StoredPage> onlyPageOf(std::string_view file);
std::optional<Photo> decodeWithStb(std::string_view file, const StoredPage& page, int halvings);
/// Nothing unless the PNG has 8 bits of grey, and no transparency.
std::optional<DecodedPlanes> decodeGreyPng(std::string_view file, int halvings);
std::string encodePng(RgbaView pixels);
std::string encodeBmp(RgbaView pixels);

// grey_png.cpp: zlib, which is many times as fast as the compressor in stb_image.

std::string encodeGreyPng(GreyView pixels);

/// Gathers the pages of a file, so that only one need be decoded at a time.
class PageWriter {
public:
    PageWriter() = default;
    virtual ~PageWriter() = default;
    PageWriter(const PageWriter&) = delete;
    PageWriter& operator=(const PageWriter&) = delete;

    virtual void add(const Photo& page) = 0;
    /// The file's content.
    virtual std::string finish() = 0;
};

// heif.cpp: libheif, for HEIC and AVIF. The pictures of a burst are pages, and the primary one is the first.

std::vector<StoredPage> heifPages(std::string_view file);
PhotoMetadata heifMetadata(std::string_view file, const StoredPage& page);
/// Put together from its tiles, and turned upright.
std::optional<Photo> decodeHeif(std::string_view file, const StoredPage& page, int halvings);
Inventory heifParts(std::string_view file, const StoredPage& page, Part& picture);
/// The file itself, if it holds nothing but one picture: no metadata, thumbnail, depth map or clip.
std::optional<std::string> heifIfBare(std::string_view file, const PhotoMetadata& metadata);
std::unique_ptr<PageWriter> makeHeicWriter(int quality);
std::unique_ptr<PageWriter> makeAvifWriter(int quality);

// tiff.cpp: libtiff. Thumbnails do not count as pages.

std::vector<StoredPage> tiffPages(std::string_view file);
PhotoMetadata tiffMetadata(std::string_view file, const StoredPage& page);
std::optional<Photo> decodeTiff(std::string_view file, const StoredPage& page, int halvings);
Inventory tiffParts(std::string_view file, const StoredPage& page, Part& picture);
std::unique_ptr<PageWriter> makeTiffWriter();

// colour_profile.cpp: Little CMS. A profile that is empty or damaged counts as sRGB.

/// An RGB profile as it is; for a grey one, an RGB profile with the same curve; and for any other, nothing.
std::string asRgbProfile(std::string profile);
/// The same colours in sRGB.
RgbaImage inSrgb(RgbaImage pixels, std::string_view profile);
/// For a CMYK JPEG, whose four channels hold the inks inverted, as Adobe writes them.
RgbaImage inksToSrgb(RgbaImage inks, std::string_view profile);

/// A place in the CIE chromaticity diagram.
struct Chromaticity {
    double x;
    double y;
};
/// A profile with these primaries, and the white and the curve of sRGB.
std::string profileWith(Chromaticity red, Chromaticity green, Chromaticity blue);

inline bool isOpaque(RgbaView pixels) {
    for (int y = 0; y < pixels.height; ++y) {
        if (std::any_of(pixels.row(y), pixels.row(y) + pixels.width, [](Rgba pixel) { return pixel.a != 255; }))
            return false;
    }
    return true;
}

inline bool isOpaque(const Photo& photo) {
    return photo.deep ? std::ranges::all_of(photo.deep->samples.pixels(),
                                            [](const DeepRgba& pixel) { return pixel[3] >> 8 == 255; })
                      : isOpaque(photo.pixels);
}

/// Copies a row as three or four samples for each pixel.
template <typename Pixel>
void packRow(ImageView<const Pixel> pixels, int y, int channels, std::uint8_t* samples) {
    const std::size_t bytes = sizeof(Pixel) / 4 * channels;
    for (int x = 0; x < pixels.width; ++x, samples += bytes) std::memcpy(samples, &pixels.at(x, y), bytes);
}

}  // namespace rankface::media
