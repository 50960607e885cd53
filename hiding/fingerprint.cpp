#include "hiding/fingerprint.hpp"

#include "base/files.hpp"
#include "hiding/sightings.hpp"

namespace rankface {

std::string fingerprintOf(const std::filesystem::path& file) {
    return fileFingerprint(file);
}

bool Findings::covers(double time) const {
    return time >= firstFrame - hiding::kSameTime && time <= lastFrame + hiding::kSameTime;
}

namespace hiding {

std::uint64_t hashOfFrame(GreyView frame, std::uint64_t before) {
    for (int y = 0; y < frame.height; ++y) before = hashOfBytes(frame.row(y), frame.width, before);
    return before;
}

}  // namespace hiding
}  // namespace rankface
