#include <fstream>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "rankface/findings.hpp"

namespace rankface {

std::string fingerprintOf(const std::filesystem::path& file) {
    constexpr std::int64_t kSamples = 64;
    constexpr std::int64_t kSampleBytes = 1 << 16;
    std::error_code problem;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(file, problem));
    if (problem) fail("{}: cannot open: {}", file.string(), problem.message());

    std::ifstream stream(file, std::ios::binary);
    std::uint64_t hash = stableHash("");
    // A small file is read whole. Of a large one, the first sample is its start and the last its end.
    const bool whole = size <= kSamples * kSampleBytes;
    std::string bytes(static_cast<std::size_t>(whole ? size : kSampleBytes), '\0');
    for (std::int64_t sample = 0; sample < (whole ? 1 : kSamples); ++sample) {
        stream.seekg(sample * (size - kSampleBytes) / (kSamples - 1));
        if (!stream.read(bytes.data(), std::ssize(bytes)))
            fail("{}: cannot read: {}", file.string(), lastSystemError());
        hash = stableHash(bytes, hash);
    }
    return fmt::format("{}:{:016x}", size, hash);
}

}  // namespace rankface
