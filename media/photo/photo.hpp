#pragma once
// Reading and writing whole photos. Formats are named as `photoFormat` names them: "JPEG", "PNG", "HEIC" and so on.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "imaging/canvas.hpp"

namespace rankface::media {

/// What a file says about its picture. Each part may be empty.
struct PhotoMetadata {
    std::string profile{};  ///< An ICC profile. Without one, colours are sRGB.
    std::string exif{};     ///< A TIFF structure, without the header that JPEG puts before it.
    std::string xmp{};
    /// Blocks that say how to show the pixels, such as a PNG's gamma or a resolution, by a name that only their own
    /// format knows. They go as they are into a copy of that format.
    std::map<std::string, std::string, std::less<>> presentation{};
};

/// The pixels of a photo that has more than 8 bits.
struct DeepPixels {
    Image<DeepRgba> samples;  ///< Widened to 16 bits.
    int bits = 16;
    /// Of a HEIF photo in HDR, what heif.cpp needs to write it so again. Its `samples` are then not tone-mapped.
    std::string hdr{};
};

struct Photo {
    RgbaImage pixels;  ///< In the colours of the profile.
    PhotoMetadata metadata{};
    bool damaged = false;              ///< Only a part of it could be decoded.
    std::optional<DeepPixels> deep{};  ///< A writer takes these in place of `pixels`, if there are any.

    /// With `pixels` made of these.
    static Photo of(DeepPixels deep);
};

/// How to write a format that loses detail.
struct Compression {
    std::optional<int> quality{};  ///< From 1 to 100. Unset: as in `like`, or else high.
    std::string_view like{};       ///< The file that the picture came from. It counts if it has the same format.
};

inline constexpr std::size_t kMaxPhotoBytes = (std::size_t{2} << 30) - (1 << 20);

/// The first page, upright and in sRGB. The format is judged by content, and errors name the file.
RgbaImage readPhoto(const std::filesystem::path& file);

/// The format that a file's extension stands for, if it is one that can be written. Otherwise empty.
std::string_view formatOfName(const std::filesystem::path& file);
inline bool isPhotoName(const std::filesystem::path& file) {
    return !formatOfName(file).empty();
}
/// The same, but it throws `UsageError` for any other name.
std::string_view requireFormatOfName(const std::filesystem::path& file);

/// Whether a format can be written with these pixels.
bool holdsDepthOf(const DeepPixels& deep, std::string_view format);

/// The content of a file in a format that `formatOfName` gives. The metadata is written as it is.
std::string encodePhoto(const Photo& photo, std::string_view format, const Compression& compression = {});

/// The format follows the extension. No metadata is written.
void writePhoto(const std::filesystem::path& file, RgbaView pixels, const WriteOptions& options = {});

}  // namespace rankface::media
