#pragma once

#include <cstdint>

namespace rankface {

/// The grey that detection sees for a colour.
constexpr std::uint8_t lumaOf(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
    return static_cast<std::uint8_t>((77 * red + 150 * green + 29 * blue + 128) >> 8);
}

}  // namespace rankface
