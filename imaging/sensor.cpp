#include "imaging/sensor.hpp"

#include "base/fail.hpp"

namespace rankface {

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

}  // namespace rankface
