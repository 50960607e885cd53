#include "hiding/fingerprint.hpp"

#include <fstream>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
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

bool isFromVersion1(const Findings& findings) {
    return std::ranges::count(findings.fingerprint, ':') == 1 && findings.fingerprint.size() > 16;
}

bool describes(const Findings& findings, const std::filesystem::path& file, const std::string& fingerprint) {
    return findings.fingerprint == fingerprint ||
           (isFromVersion1(findings) && findings.fingerprint == sampledFingerprintOf(file));
}

std::string sampledFingerprintOf(const std::filesystem::path& file) {
    constexpr std::int64_t kSamples = 64;
    constexpr std::int64_t kSampleBytes = 1 << 16;
    std::error_code problem;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(file, problem));
    if (problem) return {};

    std::ifstream stream(file, std::ios::binary);
    std::uint64_t hash = stableHash("");
    // A small file is read whole. Of a large one, the first sample is its start and the last its end.
    const bool whole = size <= kSamples * kSampleBytes;
    std::string bytes(static_cast<std::size_t>(whole ? size : kSampleBytes), '\0');
    for (std::int64_t sample = 0; sample < (whole ? 1 : kSamples); ++sample) {
        stream.seekg(sample * (size - kSampleBytes) / (kSamples - 1));
        if (!stream.read(bytes.data(), std::ssize(bytes))) return {};
        hash = stableHash(bytes, hash);
    }
    return fmt::format("{}:{:016x}", size, hash);
}

}  // namespace hiding
}  // namespace rankface
