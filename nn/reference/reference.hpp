#pragma once

// The definition of every operator, in plain scalar code. The other executors are tested against it.

#include <memory>

#include "nn/executor.hpp"
#include "nn/graph.hpp"

namespace rankface::nn::reference {

Tensor forward(const Rescale& rescale, Tensor tensor);
Tensor forward(const Standardise& standardise, Tensor tensor);
Tensor forward(const Convolution& convolution, const Tensor& input);

std::unique_ptr<Executor> makeExecutor(Network network);

/// Returns the graph's heads, in the order of its layers. Throws an `Error` if the graph cannot take the input.
std::vector<Tensor> run(const Graph& graph, const ByteTensor& input);

}  // namespace rankface::nn::reference
