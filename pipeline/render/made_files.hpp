#pragma once

// Knowing rankface's own copies again. Nothing is written into them or beside them, since they are to be published. The
// user's cache has a hash of each, with its cache key. That is a hash of the input and of all that decides what the
// copy looks like.

#include <cstdint>
#include <filesystem>
#include <set>

namespace rankface::pipeline {

/// Does nothing if the cache cannot be written. The file then counts as someone else's.
void noteMade(const std::filesystem::path& file, std::uint64_t cacheKey);

/// The cache keys by which a file with this content has been made. Empty for any other file, or one that cannot be
/// read.
std::set<std::uint64_t> cacheKeysOf(const std::filesystem::path& file);
/// Whether this content was written under this very name. Content alone does not tell a copy from an original, since a
/// photo in which nothing is drawn is copied byte for byte.
bool wasMadeThere(const std::filesystem::path& file);

}  // namespace rankface::pipeline
