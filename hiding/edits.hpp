#pragma once

#include <functional>
#include <map>
#include <set>

#include "rankface/findings.hpp"
#include "rankface/masks.hpp"

namespace rankface::hiding {

/// Says who an edit is about, in a way that outlasts a new analysis: whoever has their face here at this time.
struct Anchor {
    std::filesystem::path file;
    double time = 0;
    Box box{};
    int id = 0;  ///< Who that was when the edit was made. It decides only between faces that fit equally well.
    std::string fingerprint{};  ///< Of the file at that time. The edit is lost on any other content.
};

/// One thing that the user did. `Project` says what each kind means.
struct Edit {
    enum class Kind { keep, hide, remove, split, join, trim, correct, draw, drawStill, name, style, trust, dismiss };

    Kind kind = Kind::keep;
    Anchor person{};  ///< For drawing, only its file counts. For `correct` and `dismiss`, it is at their place.
    Anchor other{};   ///< For `join`.
    /// For `trim`, what stays. For `remove`, what the person had then, which is all that may go. For `split`, `start`
    /// is the time.
    double start = 0;
    double end = 0;
    Box box{};                     ///< For `correct`.
    std::vector<Sighting> path{};  ///< For drawing.
    int newId = 0;                 ///< Of the person whom drawing or splitting makes.
    bool awaitsFollowing = false;  ///< It has only the box that was drawn so far.
    std::string name{};
    std::optional<MaskStyle> style{};
    Doubt::Kind dismissed = Doubt::Kind::nearMiss;
    bool withPrevious = false;  ///< It is undone and redone together with the edit before it.

    [[nodiscard]] bool draws() const { return kind == Kind::draw || kind == Kind::drawStill; }
    [[nodiscard]] bool makesPerson() const { return draws() || kind == Kind::split; }
};

/// From which time on each person is hidden although they are kept, because they crossed someone who is not.
std::map<int, double> mixedUpFrom(const std::vector<Doubt>& doubts, const std::function<bool(int)>& isKept);

/// The masks at one time. This is the one function that decides what is hidden.
Masks masksOf(const std::vector<Track>& tracks, double time, const std::function<bool(int)>& isKept,
              const std::map<int, double>& mixedUp);

/// The same for findings that no project holds.
inline Masks masksOf(const Findings& findings, double time, const std::function<bool(int)>& isKept) {
    return masksOf(findings.tracks, time, isKept, mixedUpFrom(findings.doubts, isKept));
}

/// The faces of the tracks at one time, in order of id.
std::vector<Face> facesOf(const std::vector<Track>& tracks, double time);

/// Findings with edits applied to them.
class Edited {
public:
    explicit Edited(std::vector<Findings> findings);

    /// An edit whose person cannot be found changes nothing, and leaves a doubt. Returns whether it applied.
    bool apply(const Edit& edit);

    /// Where a track is in `sources`.
    struct Place {
        int source;
        int track;
    };
    /// Empty for an id that nobody has. Valid until the next edit.
    [[nodiscard]] const std::vector<Place>& placesOf(int id) const;

    std::vector<Findings> sources;
    std::set<int> kept;
    std::map<int, std::string> names;
    std::map<int, MaskStyle> styles;
    std::multimap<int, Doubt> dismissed;  ///< By source.

private:
    /// 0 if nobody is there.
    [[nodiscard]] int personAt(const Anchor& anchor) const;
    void index(int source);
    /// Replaces each of a person's tracks by the tracks that `change` makes of it. Empty ones are dropped.
    void rework(int id, const std::function<std::vector<Track>(const Track&)>& change);
    void join(int id, int other);
    /// Clears the doubt that the person's tracks may show someone else.
    void unmix(int id);
    /// Gives the doubts about a person from `time` on to another, or with 0 drops them.
    void passDoubtsOn(int id, double time, int heir);

    std::map<std::filesystem::path, int> sourceByFile_;
    std::map<int, std::vector<Place>> places_;
};

}  // namespace rankface::hiding
