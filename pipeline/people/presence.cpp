#include "pipeline/people/presence.hpp"

#include <algorithm>

namespace rankface::pipeline {
namespace {

constexpr double kSecondsUntilGone = 1.5;

/// A face without an id is not confirmed yet, and a predicted one is only expected.
bool isFoundPerson(const Face& face) {
    return face.id != 0 && !face.predicted;
}

}  // namespace

std::vector<PresenceEvent> Presence::see(const Moment& moment, const std::vector<Face>& faces) {
    std::vector<PresenceEvent> arrivals;
    for (const Face& face : faces) {
        if (!isFoundPerson(face)) continue;
        std::vector<Stay>& stays = stays_[face.id];
        if (present_.insert(face.id).second) {
            stays.push_back({.start = moment.time});
            arrivals.push_back({PresenceEvent::Kind::enter, moment.time, face.id});
        }
        stays.back().end = moment.time;
        stays.back().lastFrameSeconds = moment.duration;
    }

    std::vector<PresenceEvent> events;
    for (const int id : present_) {
        const double lastSeen = stays_.at(id).back().end;
        const bool isMissing = lastSeen != moment.time;
        if (isMissing && (moment.followsCut || moment.time - lastSeen > kSecondsUntilGone))
            events.push_back({PresenceEvent::Kind::leave, lastSeen, id});
    }
    for (const PresenceEvent& leave : events) present_.erase(leave.id);
    events.insert(events.end(), arrivals.begin(), arrivals.end());
    return events;
}

std::vector<PresenceEvent> Presence::finish() {
    std::vector<PresenceEvent> events;
    events.reserve(present_.size());
    for (const int id : present_) events.push_back({PresenceEvent::Kind::leave, stays_.at(id).back().end, id});
    present_.clear();
    std::ranges::stable_sort(events, {}, &PresenceEvent::time);
    return events;
}

double secondsOnScreen(const std::vector<Stay>& stays) {
    double seconds = 0;
    for (const Stay& stay : stays) seconds += stay.seconds();
    return seconds;
}

bool isAnyoneThere(const std::vector<Face>& faces) {
    return std::ranges::any_of(faces, isFoundPerson);
}

}  // namespace rankface::pipeline
