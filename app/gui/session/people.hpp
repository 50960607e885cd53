#pragma once

#include "app/gui/session/lookalikes.hpp"

namespace rankface::gui {

/// Someone in a project, as the window lists them. It is valid for as long as that project is.
struct Person {
    /// A track, and the index of its file in the document.
    struct Appearance {
        int file;
        const Track* track;
    };

    int id = 0;
    bool kept = false;
    bool mixedUp = false;  ///< As `Project::isMixedUp`.
    std::string givenName{};
    std::vector<Appearance> appearances{};  ///< At least one.
    /// For each file, the spans of time in which they are hidden although they are kept.
    std::map<int, std::vector<std::pair<double, double>>> mixedUpTimes{};
    int clearestFile = 0;
    Sighting clearest{};

    /// Whether it is a box that stays where it is, as over a sign.
    [[nodiscard]] bool still() const { return appearances.front().track->still; }
    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool isThereAt(double time) const;
    /// Whether they are there in an appearance that the user has yet to confirm.
    [[nodiscard]] bool isUnconfirmedAt(double time) const;
};

/// In order of id. `sources` maps the index of each file to list to its source in the project.
std::vector<Person> peopleOf(const Project& project, const std::map<int, int>& sources);

struct Suggestion {
    int id;
    bool likely;  ///< At most one is likely among those who are in a picture together.
};

/// Those who have an embedding and are never in a picture with this person, the most alike first. Those who
/// are in a picture with a likely one come last.
std::vector<Suggestion> lookalikesOf(const Person& person, const std::vector<Person>& everyone,
                                     const Lookalikes& lookalikes);

}  // namespace rankface::gui
