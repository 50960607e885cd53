#include "filters/sensor.hpp"

#include <numeric>

#include "base/fail.hpp"
#include "filters/preprocessor.hpp"

namespace rankface {

namespace {

/// The upper eight bits of one sample of a row.
std::uint8_t upperBitsOf(const std::uint8_t* row, int site, const SensorFormat& format) {
    // The other packings keep those in a byte of their own.
    if (format.packing != Packing::raw16) return row[site * bitsPerSample(format.packing) / 8];
    const std::uint8_t* bytes = row + std::ptrdiff_t{2} * site;
    const int sample = bytes[0] | bytes[1] << 8;
    return static_cast<std::uint8_t>(sample >> std::max(0, format.bitDepth - 8));
}

}  // namespace

std::shared_ptr<Picture> makePicture(SensorFrame frame) {
    const auto samples = std::make_shared<const SensorFrame>(std::move(frame));
    return std::make_shared<Picture>(Picture::Parts{
        .size = samples->format.size, .makeColour = [samples] { return develop(*samples); }, .owner = samples});
}

void checkPacking(Packing packing, int bitDepth, std::int64_t count) {
    const std::string_view name = kPackingNames.at(static_cast<std::size_t>(packing));
    if (packing == Packing::raw16 && (bitDepth < 1 || bitDepth > 16))
        fail<UsageError>("raw16 needs a bit_depth from 1 to 16, not {}", bitDepth);
    if (packing != Packing::raw16 && bitDepth != bitsPerSample(packing))
        fail<UsageError>("{} needs a bit_depth of {}, not {}", name, bitsPerSample(packing), bitDepth);
    // So many samples fill a whole number of bytes.
    const int group = 8 / std::gcd(bitsPerSample(packing), 8);
    if (count % group != 0)
        fail<UsageError>("{} needs a count of samples that is divisible by {}, not {}", name, group, count);
}

GreyImage glimpseOf(const SensorFrame& frame) {
    constexpr int kMostSide = 72;
    const SensorFormat& format = frame.format;
    const Size quads{format.size.width / 2, format.size.height / 2};
    const int green = format.pattern == BayerPattern::rggb || format.pattern == BayerPattern::bggr ? 1 : 0;
    GreyImage glimpse({std::min(quads.width, kMostSide), std::min(quads.height, kMostSide)});
    for (int y = 0; y < glimpse.height(); ++y) {
        const std::uint8_t* row = &frame.bytes[2 * (y * quads.height / glimpse.height()) * format.rowBytes()];
        for (int x = 0; x < glimpse.width(); ++x) {
            const int site = 2 * (x * quads.width / glimpse.width()) + green;
            glimpse.at(x, y) = upperBitsOf(row, site, format);
        }
    }
    return glimpse;
}

}  // namespace rankface
