#include "hiding/doubts.hpp"

#include "detector/faces/geometry.hpp"
#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

/// Two boxes that overlap by this much are at the same place.
constexpr double kSameSpotIou = 0.3;
/// A new analysis may move a doubt by so many seconds.
constexpr double kSameMomentSeconds = 0.25;
constexpr double kNearSeconds = 2.5;
constexpr double kNearWidths = 2.5;
/// No face shows there, so it comes after the places where one may.
constexpr double kUrgencyOfAReturn = 0.1;

bool isOpen(const Doubt& doubt, const Edited& edited, int source) {
    const MixUps& mixUps = edited.mixUps[source];
    const auto isKept = [&](int id) { return edited.kept.contains(id); };
    const auto hidesFromHere = [&](int id) { return mixUps.contains(id) && mixUps.at(id) == doubt.time; };
    const auto anyFace = [&](const auto& fits) {
        return std::ranges::any_of(edited.facesAt(source, doubt.time), fits);
    };
    switch (doubt.kind) {
        case Doubt::Kind::crossing: return hidesFromHere(doubt.id) || hidesFromHere(doubt.otherId);
        case Doubt::Kind::noFace: return edited.sources[source].tracks.empty();
        case Doubt::Kind::handover: return isKept(doubt.id) != isKept(doubt.otherId);
        case Doubt::Kind::lookalike: return isKept(doubt.id);
        case Doubt::Kind::returned: return false;  // These are worked out anew; see `returnsToConfirm`.
        case Doubt::Kind::lostEdit:
        case Doubt::Kind::narrowSearch:
        case Doubt::Kind::unchecked: return true;
        case Doubt::Kind::nearMiss:
            return (doubt.id == 0 || isKept(doubt.id)) && !anyFace([&](const Face& face) {
                       return face.id != doubt.id && iou(face, doubt.box) > kSameSpotIou;
                   });
        default:  // The other doubts are about a mask, and someone who is kept has none.
            return !isKept(doubt.id) && anyFace([&](const Face& face) { return face.id == doubt.id; });
    }
}

std::vector<Doubt> returnsToConfirm(const Edited& edited, int source) {
    std::vector<Doubt> doubts;
    for (const Track& track : edited.sources[source].tracks) {
        if (track.appearance != Appearance::unconfirmed || !edited.kept.contains(track.id)) continue;
        const Sighting& place = clearest(track);
        doubts.push_back({.kind = Doubt::Kind::returned,
                          .time = place.time,
                          .box = place,
                          .id = track.id,
                          .urgency = kUrgencyOfAReturn});
    }
    return doubts;
}

bool isDismissed(const Doubt& doubt, const Edited& edited, int source) {
    const auto first = edited.dismissed.lower_bound({source, doubt.time - kSameMomentSeconds});
    const auto end = edited.dismissed.upper_bound({source, doubt.time + kSameMomentSeconds});
    return std::any_of(first, end, [&](const auto& entry) {
        const Doubt& dismissed = entry.second;
        const bool isAtSameSpot = dismissed.box == doubt.box || iou(dismissed.box, doubt.box) > kSameSpotIou;
        return dismissed.kind == doubt.kind && isAtSameSpot;
    });
}

/// Only doubts about where masks belong are merged. Each of the others asks a question of its own.
bool areNear(const Doubt& first, const Doubt& second, const std::vector<double>& cuts) {
    const auto isAboutAMask = [](const Doubt& doubt) { return doubt.kind <= Doubt::Kind::nearMiss; };
    const double distance =
        std::hypot(first.box.centreX() - second.box.centreX(), first.box.centreY() - second.box.centreY());
    return isAboutAMask(first) && isAboutAMask(second) && std::abs(first.time - second.time) <= kNearSeconds &&
           distance <= kNearWidths * std::max(first.box.w, second.box.w) &&
           std::ranges::upper_bound(cuts, first.time) == std::ranges::upper_bound(cuts, second.time);
}

}  // namespace

std::vector<DoubtfulPlace> openPlaces(const Edited& edited, int source) {
    const Findings& findings = edited.sources[source];
    std::vector<Doubt> open = findings.doubts;
    std::erase_if(open, [&](const Doubt& doubt) { return !isOpen(doubt, edited, source); });
    std::ranges::copy(returnsToConfirm(edited, source), std::back_inserter(open));
    std::erase_if(open, [&](const Doubt& doubt) { return isDismissed(doubt, edited, source); });
    std::ranges::stable_sort(open, std::greater(), &Doubt::urgency);
    std::multimap<double, DoubtfulPlace> byTime;
    for (const Doubt& doubt : open) {
        const auto end = byTime.upper_bound(doubt.time + kNearSeconds);
        const auto near = std::find_if(byTime.lower_bound(doubt.time - kNearSeconds), end, [&](const auto& entry) {
            return areNear(entry.second.parts.front(), doubt, findings.cuts);
        });
        if (near == end) {
            byTime.emplace(doubt.time, DoubtfulPlace{doubt, {doubt}});
        } else {
            near->second.parts.push_back(doubt);
            near->second.doubt.box = boxAround(near->second.doubt.box, doubt.box);
        }
    }
    std::vector<DoubtfulPlace> places;
    for (auto& [time, place] : byTime) places.push_back(std::move(place));
    return places;
}

}  // namespace rankface::hiding
