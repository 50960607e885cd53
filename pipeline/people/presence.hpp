#pragma once

#include <map>
#include <set>
#include <vector>

#include "rankface/face.hpp"

namespace rankface::pipeline {

/// Someone comes or goes.
struct PresenceEvent {
    enum class Kind { enter, leave };

    Kind kind = Kind::enter;
    double time = 0;  ///< Of the first or the last frame in which they were found.
    int id = 0;

    bool operator==(const PresenceEvent&) const = default;
};

/// A time for which someone was there.
struct Stay {
    double start = 0;
    double end = 0;  ///< The time of the last frame in which they were found.
    double lastFrameSeconds = 0;

    [[nodiscard]] double seconds() const { return end - start + lastFrameSeconds; }
};

/// Works out from the faces of a video who is there, and when each person came and went. A face that is lost for a
/// moment has not left.
class Presence {
public:
    struct Moment {
        double time = 0;
        double duration = 0;
        bool followsCut = false;  ///< Whoever is not in this frame has then left at once.
    };

    /// Takes the next frame. A `leave` comes some time after the fact.
    std::vector<PresenceEvent> see(const Moment& moment, const std::vector<Face>& faces);
    /// At the end of the video, everyone leaves.
    std::vector<PresenceEvent> finish();

    [[nodiscard]] const std::set<int>& present() const { return present_; }
    /// By id. Each person has at least one, in order of time.
    [[nodiscard]] const std::map<int, std::vector<Stay>>& stays() const { return stays_; }

private:
    std::set<int> present_;
    std::map<int, std::vector<Stay>> stays_;
};

double secondsOnScreen(const std::vector<Stay>& stays);

/// Whether any of these faces was really found in its frame.
bool isAnyoneThere(const std::vector<Face>& faces);

}  // namespace rankface::pipeline
