#pragma once

// The table of photo formats. All that differs from one format to the next is a member of `PhotoFormat`.

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "media/photo/libraries.hpp"

namespace rankface::media {

/// How one format is recognised, read and written. A function that the format has no use for is null. Each takes the
/// whole file unless it says otherwise, and its errors give only the cause. There is one object for each format, so
/// formats are compared by address.
struct PhotoFormat {
    /// Which samples of more than 8 bits a writer can store.
    enum class Depth { eightBits, sixteenBits, sixteenBitsWithFfmpeg, hdr };

    std::string_view name;  ///< For messages.
    /// Takes only the first `kSniffBytes`.
    bool (*recognises)(std::string_view start) = nullptr;
    /// Whether the file is an animation, or a stream of frames such as MJPEG. It is then read as a video.
    bool (*holdsSeveralPictures)(std::string_view file) = nullptr;
    /// Names the variant, such as "animated WebP", if no decoder here reads it rightly. Otherwise empty.
    std::string_view (*unsupportedVariant)(std::string_view file) = nullptr;

    std::vector<StoredPage> (*pages)(std::string_view file) = onlyPageOf;
    PhotoMetadata (*metadata)(std::string_view file, const StoredPage& page) = nullptr;
    /// Adds to `picture` what the file's structure says of it, and returns the parts that lie beside it.
    Inventory (*parts)(std::string_view file, const StoredPage& page, Part& picture) = nullptr;
    /// The pixels as they are stored, or nothing if the library gives up. Only JPEG heeds `halvings`.
    std::optional<Photo> (*decode)(std::string_view file, const StoredPage& page, int halvings) = nullptr;
    /// FFmpeg's name for a decoder to try after that.
    const char* ffmpegDecoder = nullptr;
    /// A quicker way to what a search takes. Nothing for a variant that has none.
    std::optional<DecodedPlanes> (*decodePlanes)(std::string_view file, int halvings) = nullptr;
    /// The decoder sets the picture upright, so the orientation in its EXIF must not be applied again.
    bool decodesUpright = false;

    /// In lower case, with the dot. A format that cannot be written has none.
    std::array<std::string_view, 2> extensions{};
    Depth depth = Depth::eightBits;
    /// A file of one page, with the photo's metadata as it is.
    std::string (*encode)(const Photo& photo, const Compression& compression) = nullptr;
    /// For a format that can store a picture with one channel.
    std::string (*encodeGrey)(GreyView pixels) = nullptr;
    /// For a format that holds several pages.
    std::unique_ptr<PageWriter> (*makePageWriter)(int quality) = nullptr;
    /// The same compressed picture with this metadata, and with nothing else that is not needed to show it. Nothing if
    /// that cannot be had without decoding the picture.
    std::optional<std::string> (*withOnlyMetadata)(std::string_view file, const PhotoMetadata& metadata) = nullptr;

    [[nodiscard]] bool canBeWritten() const { return encode != nullptr; }
    [[nodiscard]] bool canStore(const DeepPixels& deep) const;
};

extern const PhotoFormat kJpeg;
extern const PhotoFormat kPng;
extern const PhotoFormat kWebp;
extern const PhotoFormat kAvif;
extern const PhotoFormat kHeic;

/// Enough of a file's start for `formatOfContent`.
inline constexpr std::size_t kSniffBytes = 64;

/// Null for anything that is not a photo. It may be a format that cannot be decoded.
const PhotoFormat* formatOfContent(std::string_view start);
/// The format that a file's extension stands for. Null unless it is one that can be written.
const PhotoFormat* formatOfName(const std::filesystem::path& file);
/// The same, but it throws `UsageError` for any other name.
const PhotoFormat& requireFormatOfName(const std::filesystem::path& file);

/// Whether what starts like a photo goes on to more: an animation, or a stream of frames such as MJPEG.
bool holdsSeveralPictures(std::string_view bytes);

inline bool isOnePhoto(std::string_view bytes) {
    return formatOfContent(bytes) != nullptr && !holdsSeveralPictures(bytes);
}

}  // namespace rankface::media
