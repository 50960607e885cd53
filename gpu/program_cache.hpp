#pragma once

// Compiled programs on disk. The cache only saves time: whatever goes wrong with it, the program is compiled anew.

#include <string>

#include "gpu/device.hpp"
#include "gpu/handle.hpp"

namespace rankface::gpu {

/// Empty if this driver has not compiled this source, or the entry is damaged.
ProgramHandle loadCachedProgram(const Device& device, const std::string& source);
void cacheProgram(const Device& device, const std::string& source, const ProgramHandle& program);

}  // namespace rankface::gpu
