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
        if (isKept(track.id) && (since == mixedUp.end() || time < since->second - kSameTime)) continue;
        if (track.still) {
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
    for (const Findings& source : sources) {
        for (const Track& track : source.tracks) lastId_ = std::max(lastId_, track.id);
    }
}

Findings* Edited::sourceNamed(const std::filesystem::path& file) {
    const auto found =
        std::find_if(sources.begin(), sources.end(), [&](const Findings& source) { return source.file == file; });
    return found == sources.end() ? nullptr : &*found;
}

int Edited::personAt(const Anchor& anchor) const {
    std::tuple best(kSamePersonOverlap, false, 0);
    for (const Findings& source : sources) {
        if (source.file != anchor.file) continue;
        for (const Face& face : facesOf(source.tracks, anchor.time))
            best = std::max(best, std::tuple(overlap(face, anchor.box), face.id == anchor.id, face.id));
    }
    return std::get<int>(best);
}

void Edited::rework(int id, const std::function<std::vector<Track>(const Track&)>& change) {
    for (Findings& source : sources) {
        std::vector<Track> tracks;
        for (Track& track : source.tracks) {
            if (track.id != id) {
                tracks.push_back(std::move(track));
                continue;
            }
            for (Track& changed : change(track)) {
                if (!changed.sightings.empty()) tracks.push_back(std::move(changed));
            }
        }
        source.tracks = std::move(tracks);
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

int Edited::apply(const Edit& edit) {
    using Kind = Edit::Kind;
    using Tracks = std::vector<Track>;
    Findings* source = sourceNamed(edit.person.file);
    if (source == nullptr) return 0;  // The edit waits in the project, in case the file comes back.
    if (edit.kind == Kind::draw || edit.kind == Kind::drawStill) {
        source->tracks.push_back({++lastId_, edit.path, edit.kind == Kind::drawStill});
        return lastId_;
    }
    const int id = personAt(edit.person);
    const int other = edit.kind == Kind::join ? personAt(edit.other) : id;
    if (id == 0 || other == 0) {
        if (edit.person.time <= source->analysedUntil)
            source->doubts.push_back({Doubt::Kind::lostEdit, edit.person.time, edit.person.box});
        return 0;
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
            ++lastId_;
            rework(id, [&](const Track& track) {
                Tracks parts{partOf(track, -kForever, edit.start - kSplitGap), partOf(track, edit.start, kForever)};
                parts.back().id = lastId_;
                return parts;
            });
            passDoubtsOn(id, edit.start, lastId_);
            return lastId_;
        case Kind::join:
            if (other == id) break;
            if (!kept.contains(other)) kept.erase(id);
            rework(other, [&](const Track& track) { return Tracks{{id, track.sightings, track.still}}; });
            passDoubtsOn(other, -kForever, id);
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
    return 0;
}

}  // namespace rankface::hiding
