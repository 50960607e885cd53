#pragma once

#include <memory>

#include "nn/executor.hpp"

namespace rankface::nn::simd {

/// An executor that uses the widest vector instructions that the processor has. It keeps a copy of the weights.
std::unique_ptr<Executor> makeExecutor(const Network& network);

}  // namespace rankface::nn::simd
