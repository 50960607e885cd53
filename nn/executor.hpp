#pragma once

#include "nn/network.hpp"

namespace rankface::nn {

/// The memory that a run needs. Keep one for each thread: a run allocates only if it is the largest so far.
struct Workspace {
    Tensor values;  ///< The caller puts the input here, and finds the result here.
    Tensor spare;
    std::vector<std::int32_t> offsets;
};

/// Runs one network. Every kind of executor gives the same numbers, bit for bit.
/// It does not change, so threads may share it, each with a workspace of its own.
class Executor {
public:
    Executor() = default;
    virtual ~Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;

    /// Replaces `workspace.values` by the network's result. Its pictures must be at least `inputSide()` each way.
    virtual void run(Workspace& workspace) const = 0;
};

}  // namespace rankface::nn
