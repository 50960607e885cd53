// The fields and their names are those of ISO/IEC 18181-1.

#include "media/photo/jpeg_xl.hpp"

#include <array>

#include "media/photo/file_structure.hpp"

namespace rankface::media {
namespace {

/// Reads the least significant bit first, and zeros past the end.
class HeaderBits {
public:
    explicit HeaderBits(std::string_view bytes) : bytes_(bytes) {}

    unsigned read(int count) {
        unsigned value = 0;
        for (int bit = 0; bit < count; ++bit, ++position_) {
            const std::size_t byte = byteAt(bytes_, position_ / 8);
            value |= static_cast<unsigned>(byte >> position_ % 8 & 1) << bit;
        }
        return value;
    }

    bool flag() { return read(1) != 0; }

    /// A number whose first two bits choose how many more it has.
    void skipNumber(const std::array<int, 4>& lengths) { read(lengths.at(read(2))); }

private:
    std::string_view bytes_;
    std::size_t position_ = 0;
};

/// A height, and then an aspect ratio or a width.
template <typename SkipSide>
void skipSides(HeaderBits& bits, SkipSide skipSide) {
    skipSide();
    const unsigned ratio = bits.read(3);
    if (ratio == 0) skipSide();
}

void skipSizeHeader(HeaderBits& bits) {
    const bool inEighths = bits.flag();
    skipSides(bits, [&] {
        if (inEighths) {
            bits.read(5);
        } else {
            bits.skipNumber({9, 13, 18, 30});
        }
    });
}

void skipPreviewHeader(HeaderBits& bits) {
    const bool inEighths = bits.flag();
    skipSides(bits, [&] { bits.skipNumber(inEighths ? std::array{0, 0, 5, 9} : std::array{6, 8, 10, 12}); });
}

/// The start of the codestream, which stands alone or in a box.
std::string_view codestreamOf(std::string_view file) {
    constexpr std::size_t kPartNumberBytes = 4;
    if (file.starts_with("\xff\x0a")) return file;
    for (const Chunk& box : topLevelBoxes(file)) {
        if (box.type == "jxlc") return box.content;
        if (box.type == "jxlp") return slice(box.content, kPartNumberBytes);
    }
    return {};
}

}  // namespace

bool isAnimatedJpegXl(std::string_view file) {
    constexpr std::size_t kSignatureBytes = 2;
    constexpr int kOrientationBits = 3;
    HeaderBits bits(slice(codestreamOf(file), kSignatureBytes));
    skipSizeHeader(bits);
    const bool allDefault = bits.flag();
    const bool hasExtraFields = !allDefault && bits.flag();
    if (!hasExtraFields) return false;
    bits.read(kOrientationBits);
    const bool hasIntrinsicSize = bits.flag();
    if (hasIntrinsicSize) skipSizeHeader(bits);
    const bool hasPreview = bits.flag();
    if (hasPreview) skipPreviewHeader(bits);
    return bits.flag();
}

}  // namespace rankface::media
