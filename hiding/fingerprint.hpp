#pragma once

// Knowing a file, or what it shows, again.

#include "rankface/findings.hpp"

namespace rankface::hiding {

/// Takes a frame into the hash of those before it, for `Findings::pixels`.
std::uint64_t hashOfFrame(GreyView frame, std::uint64_t before);

/// Whether findings are from a project of version 1, whose fingerprints are made of samples of a file.
bool isFromVersion1(const Findings& findings);
/// Such a fingerprint. Empty if the file cannot be read.
std::string sampledFingerprintOf(const std::filesystem::path& file);

/// Whether findings were made of the content that a file has now. `fingerprint` is the file's.
bool describes(const Findings& findings, const std::filesystem::path& file, const std::string& fingerprint);

}  // namespace rankface::hiding
