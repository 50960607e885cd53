#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <numbers>
#include <string_view>

namespace rankface {

template <std::integral T>
constexpr T divideRoundingUp(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

template <std::integral T>
constexpr T roundUp(T value, T multiple) {
    return divideRoundingUp(value, multiple) * multiple;
}

/// A product in fixed point, rounded down. Shaders have the same function.
constexpr int mulShift(int a, int b, int shift) {
    return static_cast<int>(std::int64_t{a} * b >> shift);
}

/// The inverse of `std::lerp`, limited to 0 up to `low`, and to 1 from `high`.
constexpr double shareBetween(double value, double low, double high) {
    return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

constexpr double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// To the nearest sixteenth, which is exact in binary and in decimal. Places are printed and stored so.
inline double sixteenths(double value) {
    return std::round(value * 16) / 16 + 0.0;
}

/// To so many decimals, for printing. The result is never −0.
inline double rounded(double value, int decimals) {
    const double parts = std::pow(10.0, decimals);
    return std::round(value * parts) / parts + 0.0;
}

/// The number of elements as an `int`, which is what coordinates and OpenGL use. Every limit keeps it in range.
template <typename Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(container.size());
}

/// FNV-1a. Unlike `std::hash` it is the same in every build, so it can be stored.
constexpr std::uint64_t stableHash(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325) {
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
    return hash;
}

}  // namespace rankface
