#pragma once

#include <map>

#include "hiding/project_file.hpp"
#include "rankface/project.hpp"

namespace rankface::gui {

/// A project as it stood at one moment. It never changes, so threads share it.
struct OpenProject {
    OpenProject() = default;
    explicit OpenProject(Project state) : project(std::move(state)) {
        for (int index = 0; index < std::ssize(project.sources()); ++index)
            sources_[project.sources()[index].file] = index;
    }

    [[nodiscard]] std::optional<int> sourceOf(const std::string& name) const {
        const auto found = sources_.find(hiding::settledPath(name));
        return found != sources_.end() ? std::optional(found->second) : std::nullopt;
    }

    /// The masks of the frames before this time are known.
    [[nodiscard]] double knownUntil(const std::string& name) const {
        const std::optional<int> source = sourceOf(name);
        return source ? project.sources()[*source].analysedUntil : -std::numeric_limits<double>::infinity();
    }

    Project project;

private:
    std::map<std::filesystem::path, int> sources_;
};

using OpenProjectPtr = std::shared_ptr<const OpenProject>;

}  // namespace rankface::gui
