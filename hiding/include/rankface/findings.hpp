#pragma once

// What an analysis finds in a photo or a video, as plain data. Times are the frames' own timestamps in seconds, and a
// photo has the one time 0. Places are in the pixels of the frame at that time.

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "rankface/face.hpp"

namespace rankface {

/// How it is known that a face is at a place.
enum class Evidence {
    sure,      ///< The detector found it.
    weak,      ///< The detector found it with a low score, where a track expected it.
    followed,  ///< The picture's motion carried it there.
    drawn,     ///< The user put it there.
    mixed,     ///< It may be someone else's, as in a dissolve. It is hidden even if the person is kept.
};

/// Where one person's face is at one time.
struct Sighting : Box {
    double time = 0;
    double angle = 0;
    double score = 0;  ///< The detector's, or 0.
    Evidence evidence = Evidence::sure;

    bool operator==(const Sighting&) const = default;
};

/// A person may appear several times, with a track for each. Resemblance alone never makes a face visible, so keeping
/// someone does not show their other appearances until the user has confirmed them.
enum class Appearance {
    first,
    unconfirmed,  ///< Only its looks or its place say that this is the same person again. It is always hidden.
    confirmed,
};

/// One face through an unbroken run of frames, which never crosses a cut. Between two sightings it moves evenly.
struct Track {
    int id = 0;                         ///< The person. Tracks that the user has joined have the same.
    std::vector<Sighting> sightings{};  ///< At least one, in order of time.
    bool still = false;                 ///< It is a box over a sign or a screen, and is masked just as it is.
    Appearance appearance = Appearance::first;

    [[nodiscard]] double start() const { return sightings.front().time; }
    [[nodiscard]] double end() const { return sightings.back().time; }
    bool operator==(const Track&) const = default;
};

/// A place that deserves a look before the copy is published.
struct Doubt {
    enum class Kind {
        start,         ///< A track starts away from the picture's edge and from any cut.
        end,           ///< A track ends so.
        gap,           ///< A face was not found for a long time, and only followed.
        nearMiss,      ///< Something that may be a face has no mask. With an id, it lies on that person's head.
        crossing,      ///< Two people crossed, and may have exchanged their ids.
        noFace,        ///< Nothing was found in the whole photo or video.
        lostEdit,      ///< After a new analysis, an edit no longer finds the face that it was made for.
        handover,      ///< A face stopped looking like itself, and goes on as another person.
        narrowSearch,  ///< The file was searched with settings that find fewer faces than hiding's own.
        unchecked,     ///< The boxes were given, and nothing has looked for faces that they leave out.
        lookalike,     ///< Someone who is left visible looks a little like one who is to be hidden.
        returned,      ///< Someone who is kept seems to be back, and is hidden until that is confirmed.
    };

    Kind kind = Kind::nearMiss;
    double time = 0;
    Box box{};
    int id = 0;            ///< The person, or 0.
    int otherId = 0;       ///< For a crossing or a handover, the other one.
    double urgency = 0.5;  ///< From 0 to 1. It ranks places by the chance of a bare face, and is no probability.

    bool operator==(const Doubt&) const = default;
};

/// How the program gave the frames of a video their times, so that it can give them the same ones again.
struct Timing {
    double givenFrameRate = 0;  ///< What the user gave for a file without timestamps, or 0.
    /// The time of the first frame whose timestamp was out of order, and was repaired.
    double firstRepair = std::numeric_limits<double>::infinity();
    bool stepsBack = false;  ///< The timestamps start again somewhere, so a frame is reached only by decoding up to it.

    bool operator==(const Timing&) const = default;
};

/// A face as the detector found it, before any tracking.
struct FoundFace {
    double time = 0;
    Face face;

    bool operator==(const FoundFace&) const = default;
};

/// All that was found in one file.
struct Findings {
    std::filesystem::path file{};
    std::string fingerprint{};  ///< From `fingerprintOf`.
    std::string settings{};     ///< Stands for how it was searched. An analysis resumes only with the same.
    /// Frames up to this time are done. It is infinite once the whole file is.
    double analysedUntil = -std::numeric_limits<double>::infinity();
    std::vector<double> cuts{};  ///< The first frame of each shot but the first.
    std::vector<Track> tracks{};
    std::vector<Doubt> doubts{};
    /// The times of the first and the last frame that were searched. Nothing is known of a frame outside them.
    double firstFrame = -std::numeric_limits<double>::infinity();
    double lastFrame = std::numeric_limits<double>::infinity();
    Size size{};  ///< Of the first frame. Empty if it is not known.
    std::uint64_t pixels =
        0;  ///< A hash of the frames that were searched, which a new tag leaves as it is. 0: unknown.
    /// The program's options for the search, by name, as the user gave them.
    std::vector<std::pair<std::string, std::string>> options{};
    std::optional<Timing> timing{};  ///< Unset for a photo, and where it was not recorded.
    /// While the analysis of a video is unfinished: all that its search has found, in order of time. Resuming tracks
    /// these again from the start, and so ends with the very result of an unbroken run.
    std::optional<std::vector<FoundFace>> foundSoFar{};

    /// Whether the frame at this time was searched.
    [[nodiscard]] RANKFACE_API bool covers(double time) const;
    [[nodiscard]] bool complete() const { return analysedUntil == std::numeric_limits<double>::infinity(); }
    bool operator==(const Findings&) const = default;
};

/// A short text that changes when any byte of the file does, and not when it is moved or copied.
/// Throws an `Error` if the file cannot be read.
RANKFACE_API std::string fingerprintOf(const std::filesystem::path& file);

}  // namespace rankface
