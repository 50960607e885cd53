#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace rankface::gpu {

class Device;

/// The choices, by name, that have proved quickest on one driver. Whoever uses the device knows what they mean.
using Tuning = std::map<std::string, int, std::less<>>;

/// What has been saved for the device's driver. A file that is missing or damaged gives no choices.
Tuning loadTuning(const Device& device);

/// Returns the file. Throws an `Error` if it cannot be written.
std::filesystem::path saveTuning(const Device& device, const Tuning& tuning);

}  // namespace rankface::gpu
