#include "hiding/crossings.hpp"

namespace rankface::hiding {
namespace {

/// Two faces that are both found, but overlap so much, can still be taken for each other.
constexpr double kConfusingIou = 0.35;
constexpr double kRoomToJudge = 1.8;
constexpr double kClearLead = 0.1;
constexpr double kNewestLeadShare = 0.5;

}  // namespace

bool Crossings::Crossing::isUncertain() const {
    const auto isUnclear = [](const Member& member) { return member.lead.value_or(kClearLead) < kClearLead; };
    return doubt && std::ranges::any_of(members, isUnclear);
}

bool Crossings::Crossing::update(std::array<const tracking::FaceTrack*, 2> both, tracking::VideoFrame& frame) {
    const auto [first, second] = both;
    const bool bothGoOn = first != nullptr && second != nullptr;
    const bool areClose = bothGoOn && tracking::isClose(first->box(), second->box());
    const bool oneIsUnseen = bothGoOn && !(first->isSeen() && second->isSeen());
    if (!doubt && areClose && (oneIsUnseen || iou(first->box(), second->box()) > kConfusingIou))
        doubt = {Doubt::Kind::crossing, rounded(frame.time, 6), first->box(), first->id, second->id};
    if (!doubt) return areClose;

    for (std::size_t index = 0; index < both.size(); ++index) {
        if (both[index] == nullptr || !both[index]->isSeen()) continue;
        Member& member = members[index];
        const tracking::Patch now(frame, both[index]->box());
        const double lead = now.correlation(member.before) - now.correlation(members[1 - index].before);
        member.lead = std::lerp(member.lead.value_or(lead), lead, kNewestLeadShare);
    }
    // The verdict waits until neither head covers any of the other's face.
    const bool areNear = bothGoOn && tracking::mayHide(scaled(first->box(), kRoomToJudge), second->box());
    return areClose || oneIsUnseen || areNear;
}

void Crossings::update(const std::vector<const tracking::FaceTrack*>& tracks, tracking::VideoFrame& frame,
                       std::vector<Doubt>& doubts) {
    std::map<int, const tracking::FaceTrack*> bySerial;
    for (const tracking::FaceTrack* track : tracks) {
        for (const auto& [serial, other] : bySerial) {
            if (!tracking::isClose(other->box(), track->box())) continue;
            open_.try_emplace({serial, track->serial},
                              Crossing{{Member{other->appearance}, Member{track->appearance}}});
        }
        bySerial[track->serial] = track;
    }
    for (auto entry = open_.begin(); entry != open_.end();) {
        auto& [serials, crossing] = *entry;
        const bool goesOn = crossing.update({bySerial[serials.first], bySerial[serials.second]}, frame);
        if (!goesOn && crossing.doubt && crossing.isUncertain()) doubts.push_back(*crossing.doubt);
        entry = goesOn ? std::next(entry) : open_.erase(entry);
    }
}

void Crossings::appendUndecided(std::vector<Doubt>& doubts) const {
    for (const auto& [serials, crossing] : open_) {
        if (crossing.isUncertain() && crossing.doubt) doubts.push_back(*crossing.doubt);
    }
}

}  // namespace rankface::hiding
