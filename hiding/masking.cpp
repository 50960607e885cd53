#include "hiding/masking.hpp"

#include <algorithm>

#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

Face faceOf(const Sighting& sighting, int id) {
    Face face{sighting, sighting.score, sighting.angle, id};
    face.predicted = sighting.evidence == Evidence::followed;
    return face;
}

std::vector<const Track*> allTracksOf(const Findings& findings) {
    std::vector<const Track*> tracks;
    tracks.reserve(findings.tracks.size());
    for (const Track& track : findings.tracks) tracks.push_back(&track);
    return tracks;
}

double startOfMixUp(const Track& track, const MixUps& mixUps) {
    if (track.appearance == Appearance::unconfirmed) return -std::numeric_limits<double>::infinity();
    const auto found = mixUps.find(track.id);
    return found != mixUps.end() ? found->second : std::numeric_limits<double>::infinity();
}

}  // namespace

MixUps mixUpsOf(const std::vector<Doubt>& doubts, const IsKept& isKept) {
    std::vector<Doubt> crossings;
    std::ranges::copy_if(doubts, std::back_inserter(crossings),
                         [](const Doubt& doubt) { return doubt.kind == Doubt::Kind::crossing; });
    std::ranges::sort(crossings, {}, &Doubt::time);
    MixUps mixUps;
    const auto isHidden = [&](int id) { return !isKept(id) || mixUps.contains(id); };
    for (auto crossing = crossings.begin(); crossing != crossings.end();) {
        if (isHidden(crossing->id) == isHidden(crossing->otherId)) {
            ++crossing;
            continue;
        }
        const double time = crossing->time;
        const int visible = isHidden(crossing->id) ? crossing->otherId : crossing->id;
        mixUps[visible] = time;
        // That person may have crossed a third in the same frame.
        while (crossing != crossings.begin() && (crossing - 1)->time == time) --crossing;
    }
    return mixUps;
}

std::vector<std::pair<double, double>> mixedUpTimesOf(const Track& track, const MixUps& mixUps) {
    std::vector<std::pair<double, double>> times;
    const auto add = [&](double start, double end) {
        if (!times.empty() && start <= times.back().second) {
            times.back().second = end;
        } else {
            times.emplace_back(start, end);
        }
    };
    const double crossing = startOfMixUp(track, mixUps);
    const std::vector<Sighting>& sightings = track.sightings;
    for (std::size_t index = 0; index < sightings.size(); ++index) {
        if (sightings[index].evidence != Evidence::mixed) continue;
        // The frames between a mixed sighting and its neighbours are mixed too.
        const double before = sightings[index > 0 ? index - 1 : 0].time;
        const double after = sightings[std::min(index + 1, sightings.size() - 1)].time;
        if (before < crossing) add(before, after);
    }
    if (crossing <= track.end() + kSameTime) add(std::clamp(crossing, track.start(), track.end()), track.end());
    return times;
}

Masks masksOf(std::span<const Track* const> tracks, double time, const IsKept& isKept, const MixUps& mixUps) {
    Masks masks;
    for (const Track* track : tracks) {
        const std::optional<Sighting> sighting = sightingAt(*track, time);
        if (!sighting) continue;
        const bool isThemselves =
            sighting->evidence != Evidence::mixed && time < startOfMixUp(*track, mixUps) - kSameTime;
        if (isKept(track->id) && isThemselves) {
            if (!track->still && sighting->evidence != Evidence::followed)
                masks.spared.push_back(faceOf(*sighting, track->id));
        } else if (track->still) {
            masks.areas.push_back(*sighting);
        } else {
            masks.faces.push_back(faceOf(*sighting, track->id));
        }
    }
    return masks;
}

Masks masksOf(const Findings& findings, double time, const IsKept& isKept) {
    return masksOf(allTracksOf(findings), time, isKept, mixUpsOf(findings.doubts, isKept));
}

std::vector<Face> facesOf(std::span<const Track* const> tracks, double time) {
    std::vector<Face> faces;
    for (const Track* track : tracks) {
        if (const std::optional<Sighting> sighting = sightingAt(*track, time))
            faces.push_back(faceOf(*sighting, track->id));
    }
    std::ranges::stable_sort(faces, {}, &Face::id);
    return faces;
}

std::vector<Face> facesOf(const Findings& findings, double time) {
    return facesOf(allTracksOf(findings), time);
}

}  // namespace rankface::hiding
