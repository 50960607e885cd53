#include "filters/sensor.hpp"

#include "base/fail.hpp"
#include "filters/preprocessor.hpp"

namespace rankface {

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
    const int group = packing == Packing::raw10 ? 4 : packing == Packing::raw12 ? 2 : 1;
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
            // The packed formats keep the upper eight bits of a sample in a byte of their own.
            glimpse.at(x, y) = format.packing == Packing::raw16
                                   ? static_cast<std::uint8_t>((row[2 * site] | row[2 * site + 1] << 8) >>
                                                               std::max(0, format.bitDepth - 8))
                                   : row[site * bitsPerSample(format.packing) / 8];
        }
    }
    return glimpse;
}

}  // namespace rankface
