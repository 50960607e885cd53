#pragma once

// The JSON of a project, which docs/projects.md describes.

#include <set>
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

std::string projectJson(const ProjectContent& content, const std::filesystem::path& file);
/// Throws an `Error` that names the place in the JSON, but not the file.
ProjectContent parseProjectJson(std::string_view json, const std::filesystem::path& file);

}  // namespace rankface::hiding
