#pragma once

#include <map>
#include <set>

#include "base/files.hpp"
#include "rankface/project.hpp"

namespace rankface::gui {

/// A project as it stood at one moment. It never changes, so threads share it.
struct OpenProject {
    OpenProject() = default;
    /// `checked` are the files whose content has been seen to match their findings. Any other file may have changed
    /// since it was analysed, so its findings are not used.
    OpenProject(Project state, std::set<std::filesystem::path> checked)
        : project(std::move(state)), checkedFiles(std::move(checked)), isLoaded(true) {
        for (int index = 0; index < std::ssize(project.sources()); ++index) {
            if (checkedFiles.contains(project.sources()[index].file)) sources_[project.sources()[index].file] = index;
        }
    }

    [[nodiscard]] std::optional<int> sourceAt(const std::filesystem::path& canonical) const {
        const auto found = sources_.find(canonical);
        return found != sources_.end() ? std::optional(found->second) : std::nullopt;
    }
    [[nodiscard]] std::optional<int> sourceOf(const std::string& name) const { return sourceAt(canonicalPath(name)); }

    /// The masks of the frames before this time are known.
    [[nodiscard]] double knownUntil(const std::string& name) const {
        const std::optional<int> source = sourceOf(name);
        return source ? project.sources()[*source].analysedUntil : -std::numeric_limits<double>::infinity();
    }

    [[nodiscard]] std::optional<Timing> timingOf(const std::string& name) const {
        const std::optional<int> source = sourceOf(name);
        return source ? project.sources()[*source].timing : std::nullopt;
    }

    Project project;
    std::set<std::filesystem::path> checkedFiles;
    bool isLoaded = false;

private:
    std::map<std::filesystem::path, int> sources_;
};

using OpenProjectPtr = std::shared_ptr<const OpenProject>;

}  // namespace rankface::gui
