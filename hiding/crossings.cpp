#include "hiding/crossings.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface::hiding {
namespace {

constexpr double kCloseContainment = 0.15;
constexpr double kHeadAroundFace = 1.6;
/// Two faces that are both found, but overlap so much, can still be taken for each other.
constexpr double kConfusingIou = 0.35;
constexpr double kRoomToJudge = 1.8;
constexpr double kClearLead = 0.1;
constexpr double kNewestLeadShare = 0.5;

}  // namespace

bool isClose(const Box& a, const Box& b) {
    return containment(a, b) > kCloseContainment;
}

bool mayHide(const Box& front, const Box& behind) {
    return isClose(scaled(front, kHeadAroundFace), behind);
}

bool Crossings::Crossing::isUncertain() const {
    return doubt && std::any_of(members.begin(), members.end(),
                                [](const Member& member) { return member.lead.value_or(kClearLead) < kClearLead; });
}

void Crossings::update(const std::vector<OpenTrack>& tracks, KeptFrame& frame, std::vector<Doubt>& doubts) {
    std::map<int, const OpenTrack*> people;
    for (const OpenTrack& open : tracks) {
        if (open.track.id != 0) people[open.track.id] = &open;
    }
    for (auto first = people.begin(); first != people.end(); ++first) {
        for (auto second = std::next(first); second != people.end(); ++second) {
            if (isClose(first->second->motion.box(), second->second->motion.box())) {
                open_.try_emplace({first->first, second->first},
                                  Crossing{{{{first->second->appearance}, {second->second->appearance}}}});
            }
        }
    }
    for (auto entry = open_.begin(); entry != open_.end();) {
        auto& [ids, crossing] = *entry;
        const std::array both{people[ids.first], people[ids.second]};
        const bool bothOpen = both[0] != nullptr && both[1] != nullptr;
        const bool close = bothOpen && isClose(both[0]->motion.box(), both[1]->motion.box());
        const bool oneUnseen = bothOpen && both[0]->unseen + both[1]->unseen > 0;
        if (!crossing.doubt && close &&
            (oneUnseen || iou(both[0]->motion.box(), both[1]->motion.box()) > kConfusingIou)) {
            crossing.doubt = {Doubt::Kind::crossing, rounded(frame.time, 6), both[0]->motion.box(), ids.first,
                              ids.second};
        }
        for (std::size_t index = 0; crossing.doubt && index < both.size(); ++index) {
            if (both[index] == nullptr || both[index]->unseen > 0) continue;
            Member& member = crossing.members[index];
            const Appearance now(frame, both[index]->motion.box());
            const double lead = now.correlation(member.before) - now.correlation(crossing.members[1 - index].before);
            member.lead = std::lerp(member.lead.value_or(lead), lead, kNewestLeadShare);
        }
        // The verdict waits until neither head covers any of the other's face.
        const bool near = bothOpen && mayHide(scaled(both[0]->motion.box(), kRoomToJudge), both[1]->motion.box());
        const bool goesOn = close || (crossing.doubt && (oneUnseen || near));
        if (!goesOn && crossing.doubt && crossing.isUncertain()) doubts.push_back(*crossing.doubt);
        entry = goesOn ? std::next(entry) : open_.erase(entry);
    }
}

void Crossings::appendUndecided(std::vector<Doubt>& doubts) const {
    for (const auto& [ids, crossing] : open_) {
        if (crossing.isUncertain() && crossing.doubt) doubts.push_back(*crossing.doubt);
    }
}

}  // namespace rankface::hiding
