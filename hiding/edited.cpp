#include "hiding/edited.hpp"

#include <numeric>

#include "detector/faces/geometry.hpp"
#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();
constexpr double kSamePersonIou = 0.4;
constexpr double kCorrectionSeconds = 0.5;

/// Gives a track a sighting at this time, if it spans that and has none there.
void insertSighting(Track& track, double time) {
    const std::optional<Sighting> sighting = sightingAt(track, time);
    if (!sighting) return;
    const auto next = std::ranges::lower_bound(track.sightings, sighting->time, {}, &Sighting::time);
    if (next->time != sighting->time) track.sightings.insert(next, *sighting);
}

/// A track that is not at the anchor stays as it is.
Track corrected(Track track, const Anchor& anchor, const Box& box) {
    const std::optional<Sighting> before = sightingAt(track, anchor.time);
    if (!before || iou(*before, anchor.box) < kSamePersonIou) return track;
    if (!track.still) {
        for (const double offset : {-kCorrectionSeconds, 0.0, kCorrectionSeconds})
            insertSighting(track, anchor.time + offset);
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

/// Without the empty ones, by rank, and in order of time within a rank.
std::vector<Track> inOrder(std::vector<Track> tracks, const std::vector<int>& ranks) {
    std::vector<std::size_t> order(tracks.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t index) { return tracks[index].sightings.empty(); });
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return std::pair(ranks[index], tracks[index].start()); });
    std::vector<Track> ordered;
    ordered.reserve(order.size());
    for (const std::size_t index : order) ordered.push_back(std::move(tracks[index]));
    return ordered;
}

}  // namespace

Edited::Edited(std::vector<Findings> findings) : sources(std::move(findings)) {
    for (int source = 0; source < countOf(sources); ++source) sourceByFile_.try_emplace(sources[source].file, source);
    reindex();
}

void Edited::reindex() {
    tracksById_.clear();
    doubtsById_.clear();
    tracksByTime_.assign(sources.size(), {});
    ranks_.assign(sources.size(), {});
    for (int source = 0; source < countOf(sources); ++source) {
        for (Track& track : std::exchange(sources[source].tracks, {}))
            addTrack(source, std::move(track), countOf(ranks_[source]));
        for (const Doubt& doubt : std::exchange(sources[source].doubts, {})) addDoubt(source, doubt);
    }
}

void Edited::addTrack(int source, Track track, int rank) {
    std::vector<Track>& tracks = sources[source].tracks;
    tracksById_[track.id].push_back({source, countOf(tracks)});
    tracksByTime_[source].add(track, countOf(tracks));
    ranks_[source].push_back(rank);
    tracks.push_back(std::move(track));
}

void Edited::addDoubt(int source, const Doubt& doubt) {
    std::vector<Doubt>& doubts = sources[source].doubts;
    for (const int id : {doubt.id, doubt.otherId}) {
        if (id != 0) doubtsById_[id].insert({source, countOf(doubts)});
    }
    doubts.push_back(doubt);
}

void Edited::settle() {
    if (hasGaps_ || !droppedDoubts_.empty()) {
        for (int source = 0; source < countOf(sources); ++source) {
            Findings& findings = sources[source];
            findings.tracks = inOrder(std::move(findings.tracks), ranks_[source]);
            const std::vector<Doubt> doubts = std::exchange(findings.doubts, {});
            for (int index = 0; index < countOf(doubts); ++index) {
                if (!droppedDoubts_.contains({source, index})) findings.doubts.push_back(doubts[index]);
            }
        }
        hasGaps_ = false;
        droppedDoubts_.clear();
        reindex();
    }
    mixUps.clear();
    for (const Findings& findings : sources)
        mixUps.push_back(mixUpsOf(findings.doubts, [this](int id) { return kept.contains(id); }));
}

const std::vector<Edited::Slot>& Edited::tracksOf(int id) const {
    static const std::vector<Slot> kNowhere;
    const auto found = tracksById_.find(id);
    return found != tracksById_.end() ? found->second : kNowhere;
}

std::vector<const Track*> Edited::tracksAt(int source, double time) const {
    return tracksByTime_[source].at(time, sources[source].tracks);
}

std::vector<Face> Edited::facesAt(int source, double time) const {
    return facesOf(tracksAt(source, time), time);
}

std::pair<double, double> Edited::timesOf(int id) const {
    double first = kLatestTime;
    double last = -kLatestTime;
    for (const Slot slot : tracksOf(id)) {
        first = std::min(first, track(slot).start());
        last = std::max(last, track(slot).end());
    }
    return {first, last};
}

std::optional<int> Edited::sourceNamed(const std::filesystem::path& file) const {
    const auto found = sourceByFile_.find(file);
    return found != sourceByFile_.end() ? std::optional(found->second) : std::nullopt;
}

int Edited::personAt(int source, const Anchor& anchor) const {
    struct Match {
        double iou;
        bool hasSameId;
        int id;

        auto operator<=>(const Match&) const = default;
    };
    Match best{kSamePersonIou, false, 0};
    for (const Face& face : facesAt(source, anchor.time)) {
        if (face.id == anchor.id && Box(face) == anchor.box) return face.id;
        best = std::max(best, {iou(face, anchor.box), face.id == anchor.id, face.id});
    }
    return best.id;
}

std::optional<Edited::Subjects> Edited::subjectsOf(const Edit& edit, int source) const {
    const int id = personAt(source, edit.person);
    if (id == 0) return std::nullopt;
    if (edit.kind != Edit::Kind::join) {
        const auto [first, last] = timesOf(id);
        return fitsTimes(edit, first, last) ? std::optional(Subjects{.id = id, .source = source}) : std::nullopt;
    }
    const bool isInSameFile = edit.other.source == edit.person.source;
    const std::optional<int> otherSource = isInSameFile ? source : sourceNamed(edit.other.source.file);
    if (!otherSource) return std::nullopt;
    if (!isInSameFile && sources[*otherSource].fingerprint != edit.other.source.fingerprint) return std::nullopt;
    const int other = personAt(*otherSource, edit.other);
    return other != 0 ? std::optional(Subjects{.id = id, .other = other}) : std::nullopt;
}

void Edited::noteLost(const Edit& edit, int source) {
    const Sighting where = edit.draws() ? edit.path.front() : Sighting{edit.person.box, edit.person.time};
    const Findings& findings = sources[source];
    if (where.time > findings.analysedUntil) return;
    // The doubt lies at a frame, so that the user can go there.
    const double time = std::max(0.0, std::min(where.time, findings.lastFrame));
    addDoubt(source, {Doubt::Kind::lostEdit, time, where});
}

void Edited::draw(const Edit& edit, int source) {
    addTrack(source, {edit.newId, edit.path, edit.kind == Edit::Kind::drawStill}, countOf(ranks_[source]));
    if (edit.awaitsFollowing) addDoubt(source, {Doubt::Kind::end, edit.path.back().time, edit.path.back(), edit.newId});
    if (edit.retimed || !canShowIn(sources[source], edit.path)) noteLost(edit, source);
}

bool Edited::apply(const Edit& edit) {
    std::vector<FileVersion> targets = edit.copies;
    targets.insert(targets.begin(), edit.person.source);
    // A drawn person is the same in every copy, so all are looked for before any is changed.
    std::set<Subjects> found;
    bool applied = false;
    for (const FileVersion& target : targets) {
        const std::optional<int> source = sourceNamed(target.file);
        if (!source) continue;  // The edit waits in the project, in case the file comes back.
        const bool hasSameContent = sources[*source].fingerprint == target.fingerprint;
        const bool hasSameFrames = hasSameContent && !edit.retimed;
        if (edit.kind == Edit::Kind::dismiss) {
            if (!hasSameFrames) continue;
            dismissed.emplace(std::pair(*source, edit.person.time),
                              Doubt{edit.dismissed, edit.person.time, edit.person.box});
        } else if (edit.draws() && hasSameContent) {
            draw(edit, *source);
        } else if (const auto subjects = hasSameFrames ? subjectsOf(edit, *source) : std::nullopt) {
            found.insert(*subjects);
        } else {
            noteLost(edit, *source);
            continue;
        }
        applied = true;
    }
    std::set<int> changed;
    for (const Subjects& subjects : found) {
        if (changed.insert(subjects.id).second || edit.kind == Edit::Kind::join) change(edit, subjects);
    }
    return applied;
}

void Edited::change(const Edit& edit, Subjects subjects) {
    using Kind = Edit::Kind;
    const int id = subjects.id;
    switch (edit.kind) {
        case Kind::keep: keep(id, subjects.source, edit.person.time); break;
        case Kind::confirm: confirm(id); break;
        case Kind::hide: kept.erase(id); break;
        case Kind::join: join(id, subjects.other); break;
        case Kind::name: names[id] = edit.name; break;
        case Kind::trust: trust(id); break;
        case Kind::style:
            styles.erase(id);
            if (edit.style) styles[id] = *edit.style;
            break;
        case Kind::remove:
            rework(id, [&](const Track& track) {
                return std::vector{partOf(track, -kForever, edit.start - kSplitGap),
                                   partOf(track, edit.end + kSplitGap, kForever)};
            });
            for (const Slot slot : doubtsAbout(id)) droppedDoubts_.insert(slot);
            break;
        case Kind::split:
            rework(id, [&](const Track& track) {
                Track later = partOf(track, edit.start, kForever);
                later.id = edit.newId;
                return std::vector{partOf(track, -kForever, edit.start - kSplitGap), std::move(later)};
            });
            reassignDoubts(id, edit.start, edit.newId);
            break;
        case Kind::trim: trim(id, edit.start, edit.end); break;
        case Kind::correct:
            rework(id, [&](const Track& track) { return std::vector{corrected(track, edit.person, edit.box)}; });
            break;
        case Kind::draw:
        case Kind::drawStill:
        case Kind::dismiss: break;  // These are about no person who exists.
    }
}

void Edited::rework(int id, const std::function<std::vector<Track>(const Track&)>& divide) {
    hasGaps_ = true;
    for (const auto [source, index] : std::exchange(tracksById_[id], {})) {
        const Track whole = std::exchange(sources[source].tracks[index], {});
        for (Track& part : divide(whole)) {
            if (!part.sightings.empty()) addTrack(source, std::move(part), ranks_[source][index]);
        }
    }
}

std::vector<Edited::Slot> Edited::doubtsAbout(int id) {
    std::set<Slot>& slots = doubtsById_[id];
    std::erase_if(slots, [&](Slot slot) {
        return droppedDoubts_.contains(slot) || (doubt(slot).id != id && doubt(slot).otherId != id);
    });
    return {slots.begin(), slots.end()};
}

void Edited::reassignDoubts(int id, double time, int newId) {
    for (const Slot slot : doubtsAbout(id)) {
        Doubt& reassigned = doubt(slot);
        if (reassigned.time < time) continue;
        int& named = reassigned.id == id ? reassigned.id : reassigned.otherId;
        named = newId;
        doubtsById_[newId].insert(slot);
    }
}

void Edited::unmix(int id) {
    for (const auto [source, index] : tracksOf(id)) {
        for (Sighting& sighting : sources[source].tracks[index].sightings) {
            if (sighting.evidence == Evidence::mixed) sighting.evidence = Evidence::followed;
        }
    }
}

void Edited::keep(int id, int source, double time) {
    const bool wasHidden = kept.insert(id).second;
    const auto isChosen = [&](Slot slot) { return slot.source == source && spans(track(slot), time); };
    const auto isChosenReturn = [&](Slot slot) {
        return isChosen(slot) && track(slot).appearance != Appearance::first;
    };
    if (std::ranges::none_of(tracksOf(id), isChosenReturn)) return;
    for (const Slot slot : tracksOf(id)) {
        Appearance& appearance = sources[slot.source].tracks[slot.index].appearance;
        if (isChosen(slot)) {
            appearance = Appearance::confirmed;
        } else if (wasHidden && appearance == Appearance::first) {
            appearance = Appearance::unconfirmed;
        }
    }
}

void Edited::confirm(int id) {
    for (const auto [source, index] : tracksOf(id)) {
        Appearance& appearance = sources[source].tracks[index].appearance;
        if (appearance == Appearance::unconfirmed) appearance = Appearance::confirmed;
    }
}

void Edited::trim(int id, double start, double end) {
    const auto isAReturn = [&](Slot slot) { return track(slot).appearance != Appearance::first; };
    const bool returns = std::ranges::any_of(tracksOf(id), isAReturn);
    rework(id, [&](const Track& whole) {
        const Track part = partOf(whole, start, end);
        return std::vector{part.sightings.empty() && returns ? whole : part};
    });
}

void Edited::trust(int id) {
    confirm(id);
    unmix(id);
    for (const Slot slot : doubtsAbout(id)) {
        if (doubt(slot).kind == Doubt::Kind::crossing) droppedDoubts_.insert(slot);
    }
}

void Edited::join(int id, int other) {
    if (other == id) return;
    if (!kept.contains(other)) kept.erase(id);
    if (names.contains(other)) names.try_emplace(id, names[other]);
    // Once the two are one person, frames that may show either of them are no longer in doubt.
    for (const Slot slot : doubtsAbout(other)) {
        const Doubt& between = doubt(slot);
        const bool namesBoth = between.id == id || between.otherId == id;
        if (between.kind == Doubt::Kind::handover && namesBoth) unmix(between.otherId);
    }
    rework(other, [&](const Track& track) {
        return std::vector<Track>{{id, track.sightings, track.still, track.appearance}};
    });
    reassignDoubts(other, -kForever, id);
}

}  // namespace rankface::hiding
