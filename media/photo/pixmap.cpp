#include "media/photo/pixmap.hpp"

#include <charconv>

#include "media/photo/file_structure.hpp"

namespace rankface::media {
namespace {

constexpr std::string_view kPixmapSpace = " \t\r\n";

/// A binary PGM or PPM file.
struct Pixmap {
    Size size;
    int white = 0;
    std::string_view samples;  ///< With all that follows them.
};

/// Takes the next number off a header, and any white space and comments before it. 0 if there is none.
int takeHeaderNumber(std::string_view& header) {
    header = slice(header, header.find_first_not_of(kPixmapSpace));
    while (header.starts_with('#')) {
        header = slice(header, header.find('\n'));
        header = slice(header, header.find_first_not_of(kPixmapSpace));
    }
    int number = 0;
    const char* end = std::from_chars(header.data(), header.data() + header.size(), number).ptr;
    header = slice(header, end - header.data());
    return number;
}

std::optional<Pixmap> pixmapIn(std::string_view bytes) {
    if (!bytes.starts_with("P5") && !bytes.starts_with("P6")) return std::nullopt;
    bytes.remove_prefix(2);
    Pixmap pixmap;
    pixmap.size.width = takeHeaderNumber(bytes);
    pixmap.size.height = takeHeaderNumber(bytes);
    pixmap.white = takeHeaderNumber(bytes);
    if (pixmap.size.width < 1 || pixmap.size.height < 1) return std::nullopt;
    pixmap.samples = slice(bytes, 1);
    return pixmap;
}

}  // namespace

bool startsLikePixmap(std::string_view start) {
    if (start.size() < 3 || start[0] != 'P') return false;
    return start[1] >= '1' && start[1] <= '7' && kPixmapSpace.find(start[2]) != std::string_view::npos;
}

bool isPixmapStream(std::string_view file) {
    const std::optional<Pixmap> first = pixmapIn(file);
    if (!first) return false;
    const std::size_t channels = file.starts_with("P6") ? 3 : 1;
    const std::size_t sampleBytes = first->white > 255 ? 2 : 1;
    const std::size_t length = static_cast<std::size_t>(first->size.area()) * channels * sampleBytes;
    return pixmapIn(slice(first->samples, length)).has_value();
}

std::optional<GreyView> greyMapIn(std::string_view bytes) {
    const std::optional<Pixmap> map = bytes.starts_with("P5") ? pixmapIn(bytes) : std::nullopt;
    if (!map || map->white != 255 || std::ssize(map->samples) < map->size.area()) return std::nullopt;
    return GreyView{reinterpret_cast<const std::uint8_t*>(map->samples.data()), map->size.width, map->size.height};
}

}  // namespace rankface::media
