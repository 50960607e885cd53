#pragma once

// The JSON of a project, which docs/projects.md describes.

#include <optional>
#include <set>
#include <span>
#include <string_view>

#include "base/files.hpp"
#include "hiding/edits.hpp"

namespace rankface::hiding {

inline constexpr std::string_view kProjectFormat = "rankface project";
inline constexpr std::size_t kMostProjectBytes = 1024 * kMebibyte;

/// In memory, every path is absolute. In the file, each is relative to the file's folder.
struct ProjectContent {
    std::vector<Findings> sources;
    std::vector<Edit> edits;
    std::set<int> usedIds{};  ///< Every id that anyone has ever had in this project.

    [[nodiscard]] int nextId() const { return usedIds.empty() ? 1 : *usedIds.rbegin() + 1; }
};

/// What the loader puts into `Findings::settings` where a file does not say how its sources were searched. Such a
/// search did not look for turned faces.
inline constexpr std::string_view kUnrecordedSearch = "search unrecorded";

/// A stored project may know its files by another kind of fingerprint than `fingerprintOf` gives today. The loader
/// cannot replace those, since a file may have been moved, and is found only when a user names it.
class FingerprintAliases {
public:
    FingerprintAliases() = default;
    explicit FingerprintAliases(std::span<const Findings> sources);

    /// The other fingerprint under which the sources may know this file. Nothing if they have no other kind, or the
    /// file cannot be read.
    [[nodiscard]] std::optional<std::string> of(const std::filesystem::path& file) const;

private:
    bool hasSampledFingerprints_ = false;
};

std::string projectJson(const ProjectContent& content, const std::filesystem::path& file);
/// Throws an `Error` that names the place in the JSON, but not the file.
ProjectContent parseProjectJson(std::string_view json, const std::filesystem::path& file);

}  // namespace rankface::hiding
