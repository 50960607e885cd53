#pragma once

#include <map>
#include <set>

#include "rankface/project.hpp"

namespace rankface::pipeline {

/// Who is to stay visible, by id. At most one list has any.
struct Selection {
    std::set<int> keep{};
    std::set<int> only{};  ///< Everyone else stays visible.
    /// Those who are kept also show where they seem to have come back, without a look at each such place.
    bool keepsReturns = false;

    [[nodiscard]] bool empty() const { return keep.empty() && only.empty(); }
    [[nodiscard]] bool keeps(int id) const { return only.empty() ? keep.contains(id) : !only.contains(id); }
    /// Someone who comes back and is not listed is visible with `only`, whether or not they are recognised.
    [[nodiscard]] bool showsReturns() const { return keepsReturns || !only.empty(); }
    /// As edits, on top of those that the project has. An id that nobody has changes nothing.
    void applyTo(Project& project) const;
    /// Throws an `Error` for an id that nobody has.
    void checkIds(const Project& project) const;
};

/// Makes sure that the ids of a selection mean the same faces to hiding as to `detect`, which searches less
/// carefully and so may count people otherwise. It is for a video without a project, whose ids a user may have from
/// either.
class IdCheck {
public:
    explicit IdCheck(Selection selection) : selection_(std::move(selection)) {}

    /// Takes what `detect` prints for a frame.
    void see(double time, const std::vector<Face>& faces);
    /// False once further frames can change nothing, so that they need not be tracked.
    [[nodiscard]] bool needsMore() const {
        return !selection_.only.empty() || printed_.size() < selection_.keep.size();
    }
    /// The first id that means another face in the project's first source, if any does.
    [[nodiscard]] std::optional<int> firstMismatch(const Project& project) const;

private:
    Selection selection_;
    std::map<int, std::vector<std::pair<double, Box>>> printed_;
};

}  // namespace rankface::pipeline
