#include "hiding/sightings.hpp"

#include "detector/faces/geometry.hpp"

namespace rankface::hiding {
namespace {

/// Bounds the work of simplifying, and how far apart the sightings of a still face lie.
constexpr std::size_t kMostSkipped = 60;
constexpr double kAngleTolerance = 5;

Sighting onTheWay(const Sighting& from, const Sighting& to, double time) {
    const double share = (time - from.time) / (to.time - from.time);
    Sighting sighting = between(from, to, share);
    sighting.time = time;
    sighting.score = std::lerp(from.score, to.score, share);
    sighting.evidence = std::max(from.evidence, to.evidence);
    return sighting;
}

bool isWithin(const Sighting& a, const Sighting& b, double tolerance) {
    const double most = std::max(
        {std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.x + a.w - b.x - b.w), std::abs(a.y + a.h - b.y - b.h)});
    return most <= tolerance * a.w && std::abs(normalAngle(a.angle - b.angle)) <= kAngleTolerance;
}

}  // namespace

std::optional<Sighting> sightingAt(const Track& track, double time) {
    if (!spans(track, time)) return std::nullopt;
    const auto next = std::partition_point(track.sightings.begin(), track.sightings.end() - 1,
                                           [&](const Sighting& sighting) { return sighting.time < time - kSameTime; });
    if (next == track.sightings.begin() || next->time <= time + kSameTime) return *next;
    return onTheWay(*(next - 1), *next, time);
}

Track partOf(const Track& track, double start, double end) {
    Track part{.id = track.id, .still = track.still, .appearance = track.appearance};
    const std::optional<Sighting> first = sightingAt(track, std::max(start, track.start()));
    const std::optional<Sighting> last = sightingAt(track, std::min(end, track.end()));
    if (!first || !last || first->time > last->time) return part;
    const auto after = [&](double time) {
        return std::partition_point(track.sightings.begin(), track.sightings.end(),
                                    [&](const Sighting& sighting) { return sighting.time <= time; });
    };
    part.sightings.push_back(*first);
    if (last->time <= first->time + kSameTime) return part;
    part.sightings.insert(part.sightings.end(), after(first->time), after(last->time - kSameTime));
    part.sightings.push_back(*last);
    return part;
}

const Sighting& clearest(const Track& track) {
    return *std::ranges::max_element(track.sightings, {}, [](const Sighting& sighting) {
        return std::tuple(sighting.evidence != Evidence::mixed, sighting.evidence != Evidence::followed,
                          sighting.score);
    });
}

Sighting asStored(Sighting sighting) {
    return {{sixteenths(sighting.x), sixteenths(sighting.y), std::max(sixteenths(sighting.w), 1.0),
             std::max(sixteenths(sighting.h), 1.0)},
            rounded(sighting.time, 6),
            normalAngle(rounded(sighting.angle, 1)),
            rounded(sighting.score, 2),
            sighting.evidence};
}

std::vector<Sighting> simplified(const std::vector<Sighting>& sightings, double tolerance) {
    const auto canJump = [&](std::size_t from, std::size_t to) {
        for (std::size_t index = from + 1; index < to; ++index) {
            const Sighting& skipped = sightings[index];
            const bool sameKind =
                (skipped.evidence == Evidence::followed) == (sightings[to].evidence == Evidence::followed) &&
                (skipped.evidence == Evidence::mixed) == (sightings[to].evidence == Evidence::mixed) &&
                (skipped.evidence == Evidence::mixed) == (sightings[from].evidence == Evidence::mixed);
            if (!sameKind || !isWithin(skipped, onTheWay(sightings[from], sightings[to], skipped.time), tolerance))
                return false;
        }
        return to - from <= kMostSkipped;
    };
    std::vector<Sighting> kept;
    for (std::size_t from = 0; from < sightings.size();) {
        kept.push_back(asStored(sightings[from]));
        std::size_t to = from + 1;
        while (tolerance > 0 && to + 1 < sightings.size() && canJump(from, to + 1)) ++to;
        from = to;
    }
    return kept;
}

}  // namespace rankface::hiding
