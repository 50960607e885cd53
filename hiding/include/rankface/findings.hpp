#pragma once

// What an analysis finds in a photo or a video, as plain data. Times are the frames' own timestamps in seconds, and a
// photo has the one time 0. Places are in the pixels of the frame at that time.

#include <filesystem>
#include <limits>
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
};

/// Where one person's face is at one time.
struct Sighting : Box {
    double time = 0;
    double angle = 0;
    double score = 0;  ///< The detector's, or 0.
    Evidence evidence = Evidence::sure;

    bool operator==(const Sighting&) const = default;
};

/// One face through an unbroken run of frames, which never crosses a cut. Between two sightings it moves evenly.
struct Track {
    int id = 0;                         ///< The person. Tracks that the user has joined have the same.
    std::vector<Sighting> sightings{};  ///< At least one, in order of time.
    bool still = false;                 ///< It is a box over a sign or a screen, and is masked just as it is.

    [[nodiscard]] double start() const { return sightings.front().time; }
    [[nodiscard]] double end() const { return sightings.back().time; }
    bool operator==(const Track&) const = default;
};

/// A place that deserves a look before the copy is published.
struct Doubt {
    enum class Kind {
        start,     ///< A track starts away from the picture's edge and from any cut.
        end,       ///< A track ends so.
        gap,       ///< A face was not found for a long time, and only followed.
        nearMiss,  ///< Something that may be a face has no mask.
        crossing,  ///< Two people crossed, and may have exchanged their ids.
        noFace,    ///< Nothing was found in the whole photo or video.
        lostEdit,  ///< After a new analysis, an edit no longer finds the face that it was made for.
    };

    Kind kind = Kind::nearMiss;
    double time = 0;
    Box box{};
    int id = 0;       ///< The person, or 0.
    int otherId = 0;  ///< For a crossing, the other one.

    bool operator==(const Doubt&) const = default;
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

    [[nodiscard]] bool complete() const { return analysedUntil == std::numeric_limits<double>::infinity(); }
    bool operator==(const Findings&) const = default;
};

/// A short text that changes when the file's content does, and not when it is moved or copied. Of a large file it takes
/// the size and evenly spread samples. Throws an `Error` if the file cannot be read.
RANKFACE_API std::string fingerprintOf(const std::filesystem::path& file);

}  // namespace rankface
