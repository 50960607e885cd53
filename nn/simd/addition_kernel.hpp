#pragma once

#include <span>

#include "nn/graph.hpp"

namespace rankface::nn::simd {

/// Computes a row of an addition. Each pixel of `addend` serves `upsampling` pixels of `source`, which is as long as
/// `result`.
void addRow(const Addition& addition, const std::uint8_t* source, const std::uint8_t* addend, int upsampling,
            std::span<std::uint8_t> result);

}  // namespace rankface::nn::simd
