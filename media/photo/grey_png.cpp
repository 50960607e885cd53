#include <zlib.h>

#include <numeric>

#include "base/fail.hpp"
#include "media/photo/containers.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"

namespace rankface::media {
namespace {

/// Each row as PNG's filter "Sub" has it: a byte that names the filter, and the differences from pixel to pixel.
std::vector<Bytef> filteredRows(GreyView pixels) {
    constexpr Bytef kSub = 1;
    std::vector<Bytef> rows(static_cast<std::size_t>(pixels.size().area() + pixels.height));
    auto next = rows.begin();
    for (int y = 0; y < pixels.height; ++y) {
        *next = kSub;
        next = std::adjacent_difference(pixels.row(y), pixels.row(y) + pixels.width, next + 1);
    }
    return rows;
}

/// Such differences have few repeats other than runs, so zlib is told to look for nothing else.
std::string deflated(std::vector<Bytef> bytes) {
    constexpr int kMemoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, kMemoryLevel, Z_RLE) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_streamp)> owner(&stream, deflateEnd);
    std::string result(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(result.data());
    stream.avail_out = static_cast<uInt>(result.size());
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END) fail("the picture cannot be stored as PNG");
    result.resize(stream.total_out);
    return result;
}

}  // namespace

std::string encodeGreyPng(GreyView pixels) {
    using namespace std::string_view_literals;
    constexpr std::string_view kEightBitsOfGrey = "\x08\0\0\0\0"sv;
    const std::string size = bigEndianBytes(pixels.width, 4) + bigEndianBytes(pixels.height, 4);
    std::string file = "\x89PNG\r\n\x1a\n";
    appendPngChunk(file, "IHDR", size, kEightBitsOfGrey);
    appendPngChunk(file, "IDAT", "", deflated(filteredRows(pixels)));
    appendPngChunk(file, "IEND", "", "");
    return file;
}

}  // namespace rankface::media
