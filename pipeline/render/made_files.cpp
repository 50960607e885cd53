#include "pipeline/render/made_files.hpp"

#include <fstream>

#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"

namespace rankface::pipeline {
namespace {

/// A list has lines of two numbers: the hash of a copy's content, and a key. The first byte of the hash picks one of
/// 256 lists, so that each stays short.
std::filesystem::path listFor(std::uint64_t content) {
    if (cacheFolder().empty()) fail("there is no cache");
    return cacheFolder() / "copies" / fmt::format("{:02x}", content >> 56);
}

/// Besides its cache key, each copy is listed with this key, which tells where it was written.
std::uint64_t pathKeyOf(const std::filesystem::path& file) {
    return stableHash(canonicalPath(file).string());
}

}  // namespace

void noteMade(const std::filesystem::path& file, std::uint64_t cacheKey) try {
    const std::uint64_t content = stableHash(fileFingerprint(file));
    createFolder(listFor(content).parent_path());
    std::ofstream(listFor(content), std::ios::app)
        << fmt::format("\n{0} {1}\n{0} {2}", content, cacheKey, pathKeyOf(file));
} catch (const Error&) {
    return;
}

std::set<std::uint64_t> cacheKeysOf(const std::filesystem::path& file) try {
    const std::uint64_t wanted = stableHash(fileFingerprint(file));
    std::set<std::uint64_t> cacheKeys;
    std::ifstream list(listFor(wanted));
    const std::string start = fmt::format("{} ", wanted);
    for (std::string line; std::getline(list, line);) {
        if (line.starts_with(start)) cacheKeys.insert(std::strtoull(&line[start.size()], nullptr, 10));
    }
    return cacheKeys;
} catch (const Interrupted&) {
    throw;
} catch (const Error&) {
    return {};
}

bool wasMadeThere(const std::filesystem::path& file) {
    return cacheKeysOf(file).contains(pathKeyOf(file));
}

}  // namespace rankface::pipeline
