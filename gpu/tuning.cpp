#include "gpu/tuning.hpp"

#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "gpu/device.hpp"

namespace rankface::gpu {
namespace {

std::filesystem::path tuningFile(const Device& device) {
    return device.options().tuningFolder / fmt::format("{:016x}.json", device.driverHash());
}

}  // namespace

Tuning loadTuning(const Device& device) {
    if (device.options().tuningFolder.empty()) return {};
    try {
        const JsonField file = JsonField::parse(readFile(tuningFile(device), kMebibyte));
        Tuning tuning;
        for (const std::string& name : file.keys())
            tuning[name] = file[name].integer(0, std::numeric_limits<int>::max());
        return tuning;
    } catch (const Error&) {
        return {};  // The usual shapes give the same results.
    }
}

std::filesystem::path saveTuning(const Device& device, const Tuning& tuning) {
    if (device.options().tuningFolder.empty()) fail("there is no cache folder to keep the tuning in");
    createFolder(device.options().tuningFolder);
    writeFile(tuningFile(device), jsonText(Json(tuning), 2));
    return tuningFile(device);
}

}  // namespace rankface::gpu
