#pragma once
// Reading and writing whole photos. formats.hpp has the table of formats.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "imaging/canvas.hpp"
#include "rankface/picture.hpp"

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
    /// Set for a HEIF photo in HDR: its colour description and light levels, in a form that only heif.cpp reads. The
    /// `samples` are then the HDR signal itself, and not tone-mapped.
    std::string hdr{};
};

struct Photo {
    RgbaImage pixels;  ///< In the colours of the profile.
    PhotoMetadata metadata{};
    bool damaged = false;              ///< Only a part of it could be decoded.
    std::optional<DeepPixels> deep{};  ///< A writer takes these in place of `pixels`, if there are any.

    /// A photo with these deep pixels, and with their upper 8 bits as its `pixels`.
    static Photo of(DeepPixels deep);
};

/// Where a page lies in a photo's file. Most files have one.
struct StoredPage {
    Size size;
    int number = 0;
    std::size_t offset = 0;      ///< Of a TIFF page's directory.
    bool lacksNextPage = false;  ///< It points to a further page, but the file is cut short before that.
};

/// How to write a format that loses detail.
struct Compression {
    std::optional<int> quality{};  ///< From 1 to 100. Unset: as in `like`, or else high.
    std::string_view like{};       ///< The file that the picture came from. It counts if it has the same format.
};

inline constexpr std::size_t kMaxPhotoBytes = (std::size_t{2} << 30) - (1 << 20);

/// The first page, upright and in sRGB. The format is judged by content, and errors name the file.
RgbaImage readPhoto(const std::filesystem::path& file);

/// Whether a file's extension is that of a format which can be written.
bool isPhotoName(const std::filesystem::path& file);

/// The format follows the extension. No metadata is written.
void writePhoto(const std::filesystem::path& file, RgbaView pixels, const WriteOptions& options = {});
/// A grey picture is stored with one channel, if the format is JPEG or PNG.
void writePhoto(const std::filesystem::path& file, const Picture& picture, const WriteOptions& options = {});

}  // namespace rankface::media
