#pragma once

// Knowing a file, or what it shows, again.

#include "rankface/findings.hpp"

namespace rankface::hiding {

/// Takes a frame into the hash of those before it, for `Findings::pixels`.
std::uint64_t hashOfFrame(GreyView frame, std::uint64_t before);

}  // namespace rankface::hiding
