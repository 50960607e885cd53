#include "hiding/edits.hpp"

#include "detector/geometry.hpp"
#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();
constexpr double kSamePersonOverlap = 0.4;
constexpr double kCorrectionSeconds = 0.5;

Face faceOf(const Sighting& sighting, int id) {
    return {sighting, sighting.score, sighting.angle, id};
}

Track corrected(Track track, double time, const Box& box) {
    const std::optional<Sighting> before = sightingAt(track, time);
    if (!before) return track;
    for (const double at : {time - kCorrectionSeconds, time, time + kCorrectionSeconds}) {
        const std::optional<Sighting> needed = sightingAt(track, at);
        if (!needed || track.still) continue;
        const auto next = std::partition_point(track.sightings.begin(), track.sightings.end(),
                                               [&](const Sighting& sighting) { return sighting.time < needed->time; });
        if (next->time != needed->time) track.sightings.insert(next, *needed);
    }
    for (Sighting& sighting : track.sightings) {
        const double share = track.still ? 1 : 1 - std::abs(sighting.time - before->time) / kCorrectionSeconds;
        if (share <= 0) continue;
        sighting = withBox(sighting, Box::around(sighting.centreX() + share * (box.centreX() - before->centreX()),
                                                 sighting.centreY() + share * (box.centreY() - before->centreY()),
                                                 sighting.w * std::pow(box.w / before->w, share),
                                                 sighting.h * std::pow(box.h / before->h, share)));
        if (share == 1) sighting.evidence = Evidence::drawn;
    }
    return track;
}

}  // namespace

std::map<int, double> mixedUpFrom(const std::vector<Doubt>& doubts, const std::function<bool(int)>& isKept) {
    std::vector<Doubt> crossings;
    std::copy_if(doubts.begin(), doubts.end(), std::back_inserter(crossings),
                 [](const Doubt& doubt) { return doubt.kind == Doubt::Kind::crossing; });
    std::sort(crossings.begin(), crossings.end(), [](const Doubt& a, const Doubt& b) { return a.time < b.time; });
    std::map<int, double> from;
    const auto isHidden = [&](int id) { return !isKept(id) || from.contains(id); };
    for (auto crossing = crossings.begin(); crossing != crossings.end();) {
        if (isHidden(crossing->id) == isHidden(crossing->otherId)) {
            ++crossing;
            continue;
        }
        const double time = crossing->time;
        from[isHidden(crossing->id) ? crossing->otherId : crossing->id] = time;
        // That person may have crossed a third in the same frame.
        while (crossing != crossings.begin() && (crossing - 1)->time == time) --crossing;
    }
    return from;
}

Masks masksOf(const std::vector<Track>& tracks, double time, const std::function<bool(int)>& isKept,
              const std::map<int, double>& mixedUp) {
    Masks masks;
    for (const Track& track : tracks) {
        const std::optional<Sighting> sighting = sightingAt(track, time);
        if (!sighting) continue;
        const auto since = mixedUp.find(track.id);
        const bool isThemselves =
            sighting->evidence != Evidence::mixed && (since == mixedUp.end() || time < since->second - kSameTime);
        if (isKept(track.id) && isThemselves) {
            if (!track.still && sighting->evidence != Evidence::followed)
                masks.spared.push_back(faceOf(*sighting, track.id));
        } else if (track.still) {
            masks.areas.push_back(*sighting);
        } else {
            masks.faces.push_back(faceOf(*sighting, track.id));
        }
    }
    return masks;
}

std::vector<Face> facesOf(const std::vector<Track>& tracks, double time) {
    std::vector<Face> faces;
    for (const Track& track : tracks) {
        if (const std::optional<Sighting> sighting = sightingAt(track, time))
            faces.push_back(faceOf(*sighting, track.id));
    }
    std::stable_sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.id < b.id; });
    return faces;
}

Edited::Edited(std::vector<Findings> findings) : sources(std::move(findings)) {
    for (int source = 0; source < countOf(sources); ++source) {
        sourceByFile_.try_emplace(sources[source].file, source);
        index(source);
    }
}

void Edited::index(int source) {
    const std::vector<Track>& tracks = sources[source].tracks;
    for (int track = 0; track < countOf(tracks); ++track) places_[tracks[track].id].push_back({source, track});
}

const std::vector<Edited::Place>& Edited::placesOf(int id) const {
    static const std::vector<Place> kNowhere;
    const auto found = places_.find(id);
    return found != places_.end() ? found->second : kNowhere;
}

int Edited::personAt(const Anchor& anchor) const {
    // The usual case: the same id is still at the same place, and no search is needed.
    for (const auto [source, track] : placesOf(anchor.id)) {
        const std::optional<Sighting> there = sightingAt(sources[source].tracks[track], anchor.time);
        if (there && Box(*there) == anchor.box && sources[source].file == anchor.file) return anchor.id;
    }
    const auto source = sourceByFile_.find(anchor.file);
    if (source == sourceByFile_.end()) return 0;
    std::tuple best(kSamePersonOverlap, false, 0);
    for (const Face& face : facesOf(sources[source->second].tracks, anchor.time))
        best = std::max(best, std::tuple(overlap(face, anchor.box), face.id == anchor.id, face.id));
    return std::get<int>(best);
}

void Edited::rework(int id, const std::function<std::vector<Track>(const Track&)>& change) {
    std::set<int> concerned;
    for (const Place& place : placesOf(id)) concerned.insert(place.source);
    for (const int source : concerned) {
        std::vector<Track> tracks;
        for (Track& track : sources[source].tracks) {
            std::erase_if(places_[track.id], [&](const Place& place) { return place.source == source; });
            if (track.id != id) {
                tracks.push_back(std::move(track));
                continue;
            }
            for (Track& changed : change(track)) {
                if (!changed.sightings.empty()) tracks.push_back(std::move(changed));
            }
        }
        sources[source].tracks = std::move(tracks);
        index(source);
    }
}

void Edited::passDoubtsOn(int id, double time, int heir) {
    for (Findings& source : sources) {
        const auto concerned = [&](const Doubt& doubt) {
            return doubt.time >= time && (doubt.id == id || doubt.otherId == id);
        };
        if (heir == 0) std::erase_if(source.doubts, concerned);
        for (Doubt& doubt : source.doubts) {
            if (concerned(doubt)) (doubt.id == id ? doubt.id : doubt.otherId) = heir;
        }
    }
}

void Edited::unmix(int id) {
    for (const auto [source, track] : placesOf(id)) {
        for (Sighting& sighting : sources[source].tracks[track].sightings) {
            if (sighting.evidence == Evidence::mixed) sighting.evidence = Evidence::followed;
        }
    }
}

void Edited::join(int id, int other) {
    if (other == id) return;
    if (!kept.contains(other)) kept.erase(id);
    if (names.contains(other)) names.try_emplace(id, names[other]);
    // Once the two are one person, frames that may show either of them are no longer in doubt.
    for (const Place& place : placesOf(other)) {
        for (const Doubt& doubt : sources[place.source].doubts) {
            if (doubt.kind == Doubt::Kind::handover && std::minmax(doubt.id, doubt.otherId) == std::minmax(id, other))
                unmix(doubt.otherId);
        }
    }
    rework(other, [&](const Track& track) { return std::vector<Track>{{id, track.sightings, track.still}}; });
    passDoubtsOn(other, -kForever, id);
}

bool Edited::apply(const Edit& edit) {
    using Kind = Edit::Kind;
    using Tracks = std::vector<Track>;
    const auto named = sourceByFile_.find(edit.person.file);
    if (named == sourceByFile_.end()) return false;  // The edit waits in the project, in case the file comes back.
    Findings& source = sources[named->second];
    const bool sameContent = edit.person.fingerprint == source.fingerprint;
    if (edit.kind == Kind::dismiss) {
        if (sameContent) dismissed.emplace(named->second, Doubt{edit.dismissed, edit.person.time, edit.person.box});
        return sameContent;
    }
    if (edit.draws() && sameContent) {
        places_[edit.newId].push_back({named->second, countOf(source.tracks)});
        source.tracks.push_back({edit.newId, edit.path, edit.kind == Kind::drawStill});
        if (edit.awaitsFollowing)
            source.doubts.push_back({Doubt::Kind::end, edit.path.back().time, edit.path.back(), edit.newId});
        return true;
    }
    const int id = sameContent ? personAt(edit.person) : 0;
    const int other = edit.kind == Kind::join ? personAt(edit.other) : id;
    if (id == 0 || other == 0) {
        const Sighting where = edit.draws() ? edit.path.front() : Sighting{edit.person.box, edit.person.time};
        if (where.time <= source.analysedUntil)
            source.doubts.push_back({Doubt::Kind::lostEdit, std::max(where.time, 0.0), where});
        return false;
    }
    switch (edit.kind) {
        case Kind::keep: kept.insert(id); break;
        case Kind::hide: kept.erase(id); break;
        case Kind::remove:
            rework(id, [&](const Track& track) {
                return Tracks{partOf(track, -kForever, edit.start - kSplitGap),
                              partOf(track, edit.end + kSplitGap, kForever)};
            });
            passDoubtsOn(id, -kForever, 0);
            break;
        case Kind::split:
            rework(id, [&](const Track& track) {
                Tracks parts{partOf(track, -kForever, edit.start - kSplitGap), partOf(track, edit.start, kForever)};
                parts.back().id = edit.newId;
                return parts;
            });
            passDoubtsOn(id, edit.start, edit.newId);
            break;
        case Kind::join: join(id, other); break;
        case Kind::name: names[id] = edit.name; break;
        case Kind::style:
            styles.erase(id);
            if (edit.style) styles[id] = *edit.style;
            break;
        case Kind::trust:
            unmix(id);
            for (const Place& place : placesOf(id)) {
                std::erase_if(sources[place.source].doubts, [&](const Doubt& doubt) {
                    return doubt.kind == Doubt::Kind::crossing && (doubt.id == id || doubt.otherId == id);
                });
            }
            break;
        case Kind::trim:
            rework(id, [&](const Track& track) { return Tracks{partOf(track, edit.start, edit.end)}; });
            break;
        default:
            rework(id, [&](const Track& track) {
                const std::optional<Sighting> there = sightingAt(track, edit.person.time);
                const bool meant = there && overlap(*there, edit.person.box) >= kSamePersonOverlap;
                return Tracks{meant ? corrected(track, edit.person.time, edit.box) : track};
            });
    }
    return true;
}

}  // namespace rankface::hiding
