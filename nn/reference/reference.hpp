#pragma once

// The definition of every operator, in plain scalar code. The other executors are tested against it.

#include <memory>

#include "nn/executor.hpp"

namespace rankface::nn::reference {

Tensor forward(const Rescale& rescale, Tensor tensor);
Tensor forward(const Standardise& standardise, Tensor tensor);
Tensor forward(const Convolution& convolution, const Tensor& input);

std::unique_ptr<Executor> makeExecutor(Network network);

}  // namespace rankface::nn::reference
