#include "app/gui/session/project_folder.hpp"

#include <fmt/core.h>

#include <map>

#include "base/arithmetic.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "hiding/project_file.hpp"

namespace rankface::gui {
namespace {

/// Each is read whole, before the analysis can start.
constexpr std::size_t kMostInputsCompared = 16;

using FilesByAge = std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>>;

FilesByAge projectsIn(const std::filesystem::path& folder) {
    FilesByAge projects;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".json") projects.emplace(entry.last_write_time(ignored), entry.path());
    }
    return projects;
}

std::vector<std::string> fingerprintsOf(std::span<const pipeline::Input> inputs) {
    std::vector<std::string> fingerprints;
    for (const pipeline::Input& input : inputs.first(std::min(inputs.size(), kMostInputsCompared))) {
        try {
            fingerprints.push_back(pipeline::inputFingerprint(input.name));
        } catch (const Error&) {
            // The analysis says why the file cannot be read.
        }
    }
    return fingerprints;
}

}  // namespace

std::filesystem::path projectFileIn(const std::filesystem::path& folder, const std::string& name) {
    if (folder.empty()) return {};
    const std::filesystem::path path = (canonicalPath(name) / "").parent_path();
    return folder / fmt::format("{:016x}.json", stableHash(path.string()));
}

std::optional<Project> projectOfSameContent(const std::filesystem::path& folder,
                                            std::span<const pipeline::Input> inputs) {
    const FilesByAge projects = projectsIn(folder);
    if (projects.empty()) return std::nullopt;
    const std::vector<std::string> fingerprints = fingerprintsOf(inputs);
    for (const auto& [age, file] : projects) {
        try {
            // Looking through the text is far quicker than reading each project.
            const std::string json = readFile(file, hiding::kMostProjectBytes);
            const auto isInIt = [&](const std::string& text) { return json.find(text) != std::string::npos; };
            if (std::ranges::any_of(fingerprints, isInIt)) return Project::parse(json, file);
        } catch (const Error&) {
            // Opening its own film says what is wrong with that project.
        }
    }
    return std::nullopt;
}

}  // namespace rankface::gui
