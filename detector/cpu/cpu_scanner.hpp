#pragma once

#include <memory>

#include "base/thread_pool.hpp"
#include "detector/cascade/scanner.hpp"

namespace rankface::simd {

/// The pool must outlive the back end.
std::unique_ptr<CascadeScanner> makeScanner(Cascade cascade, ThreadPool& pool);

}  // namespace rankface::simd
