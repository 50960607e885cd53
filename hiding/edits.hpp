#pragma once

// What the user did to a project, as plain data, and the rules that hold for it whether it comes from a call or a file.

#include "rankface/findings.hpp"
#include "rankface/masks.hpp"

namespace rankface::hiding {

inline constexpr int kLargestId = 1'000'000'000;
inline constexpr double kLatestTime = 1e9;
/// No coordinate or side of a box is larger.
inline constexpr double kFarthestPlace = 4.0 * kMaxSide;

/// A file, and the content that it had when an edit came to it. The edit is lost on any other content.
struct FileVersion {
    std::filesystem::path file;
    std::string fingerprint;

    static FileVersion of(const Findings& source) { return {source.file, source.fingerprint}; }
    bool operator==(const FileVersion&) const = default;
};

/// Says who an edit is about, in a way that outlasts a new analysis: whoever has their face here at this time.
struct Anchor {
    FileVersion source;
    double time = 0;
    Box box{};
    int id = 0;  ///< Who that was when the edit was made. It decides only between faces that fit equally well.
};

/// One thing that the user did. `Project` says what each kind means.
struct Edit {
    enum class Kind {
        keep,
        hide,
        remove,
        split,
        join,
        trim,
        correct,
        draw,
        drawStill,
        name,
        style,
        trust,
        dismiss,
        confirm
    };

    Kind kind = Kind::keep;
    Anchor person{};  ///< For drawing, only its source counts. For `correct` and `dismiss`, it is at their place.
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
    bool withPrevious = false;          ///< It is undone and redone together with the edit before it.
    std::vector<FileVersion> copies{};  ///< Of its source. It applies to them as well.
    bool retimed = false;               ///< The frames at its times have been given other times since it was made.

    [[nodiscard]] bool draws() const { return kind == Kind::draw || kind == Kind::drawStill; }
    [[nodiscard]] bool makesPerson() const { return draws() || kind == Kind::split; }
    [[nodiscard]] bool hasTimeRange() const { return kind == Kind::trim || kind == Kind::remove; }
    [[nodiscard]] double latestTime() const;
};

// Each of these throws an `Error` for what no project may hold.

void checkBox(const Box& box);
void checkSightings(const std::vector<Sighting>& sightings);
/// All that can be checked without the findings.
void checkEdit(const Edit& edit);

/// Whether a drawing lies in the picture, at some time between the first frame and the last.
bool canShowIn(const Findings& source, const std::vector<Sighting>& drawing);

/// Whether a split or a trim or a removal takes effect on a person who is there from `first` to `last`, and leaves
/// what it should. Any other edit does.
bool fitsTimes(const Edit& edit, double first, double last);

}  // namespace rankface::hiding
