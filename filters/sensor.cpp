#include "filters/sensor.hpp"

#include <numeric>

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
    // So many samples fill a whole number of bytes.
    const int group = 8 / std::gcd(bitsPerSample(packing), 8);
    if (count % group != 0)
        fail<UsageError>("{} needs a count of samples that is divisible by {}, not {}", name, group, count);
}

}  // namespace rankface
