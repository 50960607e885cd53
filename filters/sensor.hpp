#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rankface/picture.hpp"

namespace rankface {

/// The values are those of the stages' `pattern` and `packing` parameters.
enum class BayerPattern { rggb, bggr, grbg, gbrg };
enum class Packing { raw8, raw16, raw10, raw12 };

inline constexpr std::array<std::string_view, 4> kPatternNames{"rggb", "bggr", "grbg", "gbrg"};
inline constexpr std::array<std::string_view, 4> kPackingNames{"raw8", "raw16", "raw10", "raw12"};

constexpr int bitsPerSample(Packing packing) {
    constexpr std::array kBits{8, 16, 10, 12};
    return kBits.at(static_cast<std::size_t>(packing));
}

struct SensorFormat {
    Size size;
    BayerPattern pattern = BayerPattern::rggb;
    Packing packing = Packing::raw8;
    int bitDepth = 8;

    /// Without padding.
    [[nodiscard]] std::int64_t rowBytes() const { return std::int64_t{size.width} * bitsPerSample(packing) / 8; }
    bool operator==(const SensorFormat&) const = default;
};

/// Throws unless `count` samples of this depth can be packed this way.
void checkPacking(Packing packing, int bitDepth, std::int64_t count);

/// A frame as the sensor gave it: one colour at each site, rows without padding.
struct SensorFrame {
    SensorFormat format;
    std::vector<std::uint8_t> bytes;
};

/// A picture that is developed from these samples when its pixels are asked for.
std::shared_ptr<Picture> makePicture(SensorFrame frame);

}  // namespace rankface
