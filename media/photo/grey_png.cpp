#include <zlib.h>

#include <numeric>

#include "media/photo/containers.hpp"
#include "media/photo/file_structure.hpp"
#include "media/photo/libraries.hpp"

namespace rankface::media {
namespace {

/// Compresses the rows into chunks at the end of a file.
void appendRows(std::string& file, GreyView pixels) {
    constexpr int kMemoryLevel = 8;
    constexpr std::size_t kChunkBytes = 1 << 15;
    constexpr Bytef kSubFilter = 1;  // Each pixel is stored as its difference from the one before.
    z_stream stream{};
    // Such differences have few repeats other than runs, so zlib is told to look for nothing else.
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS, kMemoryLevel, Z_RLE) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_streamp)> owner(&stream, deflateEnd);
    std::vector<Bytef> row(static_cast<std::size_t>(pixels.width) + 1, kSubFilter);
    std::string chunk(kChunkBytes, '\0');
    for (int y = 0; y < pixels.height; ++y) {
        std::adjacent_difference(pixels.row(y), pixels.row(y) + pixels.width, row.begin() + 1);
        stream.next_in = row.data();
        stream.avail_in = static_cast<uInt>(row.size());
        do {
            stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
            stream.avail_out = kChunkBytes;
            deflate(&stream, y + 1 == pixels.height ? Z_FINISH : Z_NO_FLUSH);
            const std::string_view written(chunk.data(), kChunkBytes - stream.avail_out);
            if (!written.empty()) appendPngChunk(file, "IDAT", "", written);
        } while (stream.avail_out == 0);
    }
}

}  // namespace

std::string encodeGreyPng(GreyView pixels) {
    using namespace std::string_view_literals;
    constexpr std::string_view kEightBitsOfGrey = "\x08\0\0\0\0"sv;
    const std::string size = bigEndianBytes(pixels.width, 4) + bigEndianBytes(pixels.height, 4);
    std::string file = "\x89PNG\r\n\x1a\n";
    file.reserve(static_cast<std::size_t>(pixels.size().area()));  // Only what is written takes memory.
    appendPngChunk(file, "IHDR", size, kEightBitsOfGrey);
    appendRows(file, pixels);
    appendPngChunk(file, "IEND", "", "");
    return file;
}

}  // namespace rankface::media
