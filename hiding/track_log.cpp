#include "hiding/track_log.hpp"

#include "hiding/sightings.hpp"

namespace rankface::hiding {
namespace {

using tracking::FaceTrack;

/// A tentative track that ends with so much `FaceTrack::evidence` is worth a look.
constexpr double kEvidenceForADoubt = 0.048;
/// So is one that was sure for so long, however small it is.
constexpr double kSureSecondsForADoubt = 0.09;
constexpr double kLongGapSeconds = 0.7;
/// A near miss at the same place within so many seconds is the same one.
constexpr double kSameNearMissSeconds = 5;
constexpr double kSameNearMissIou = 0.3;
constexpr double kSamePlaceIou = 0.6;
/// A face that takes another's place is masked for so long before, in case the cut is a very quick dissolve.
constexpr double kSecondsBeforeAJumpCut = 0.133;

}  // namespace

Sighting sightingOf(const Face& face, double time, double sureScore) {
    return {face, time, face.angle, face.score, face.score > sureScore ? Evidence::sure : Evidence::weak};
}

Doubt doubtAt(Doubt::Kind kind, const Sighting& sighting, double sureness, int id) {
    const Sighting stored = asStored(sighting);
    double chanceOfNoMask = 0.5;
    if (kind == Doubt::Kind::nearMiss) chanceOfNoMask = 1;
    if (kind == Doubt::Kind::gap) chanceOfNoMask = 0.25;
    const double legibility = stored.w / (stored.w + 20);  // A larger face is more easily recognised.
    const double urgency = std::min(sureness, 1.0) * chanceOfNoMask * legibility;
    return {.kind = kind, .time = stored.time, .box = stored, .id = id, .urgency = rounded(urgency, 2)};
}

double TrackLog::tolerance() const {
    return options_.givenFaces ? 0 : kPathTolerance;
}

void TrackLog::add(const tracking::FaceTracker& tracker, const RecentFrames& recent, double finalUntil) {
    tracking::VideoFrame& frame = *recent.back();
    if (!shotStart_) shotStart_ = frame.time;
    std::vector<const FaceTrack*> closing;
    std::vector<const FaceTrack*> masked;
    for (const FaceTrack& track : tracker.ended()) {
        if (!records_.contains(track.serial)) continue;
        addFrame(track, frame, finalUntil);
        closing.push_back(&track);
    }
    for (const FaceTrack& track : tracker.tracks()) addFrame(track, frame, finalUntil);
    for (const FaceTrack& track : tracker.tracks()) {
        const auto entry = records_.find(track.serial);
        if (entry == records_.end() || track.id == 0) continue;
        TrackRecord& record = entry->second;
        if (record.age() > options_.framesToSettle) extendBackwards(track, record, recent);
        if (track.isOutside || isFollowedForTooLong(record)) {
            closing.push_back(&track);
        } else {
            masked.push_back(&track);
        }
    }
    close(closing, recent);
    crossings_.update(masked, frame, doubts_);
}

void TrackLog::addFrame(const FaceTrack& track, const tracking::VideoFrame& frame, double finalUntil) {
    const Evidence evidence = track.lastDetection.score > options_.levels.sure ? Evidence::sure : Evidence::weak;
    const double weight = frame.sincePrevious.weight();
    const Appearance ifNamedNow = track.isRecognised ? appearanceIfRecognised : Appearance::first;
    auto entry = records_.find(track.serial);
    if (entry == records_.end()) {
        if (!track.isSeen()) return;  // Its mask has ended, and the tracker still waits for it.
        const bool isBackInItsPlace = track.firstSeen < frame.time && track.givenId == 0;
        const bool isStranger = track.verdict && track.verdict->person == tracking::IdentityVerdict::Person::other;
        const Appearance appearance = isBackInItsPlace && !isStranger ? Appearance::unconfirmed : ifNamedNow;
        entry = records_.try_emplace(track.serial, track, appearance, evidence, weight).first;
    } else if (track.isSeen()) {
        TrackRecord& record = entry->second;
        if (record.id() != 0 && record.framesUnseen() > 0 && frame.time - record.lastFound().time > kLongGapSeconds) {
            const std::vector<Sighting>& sightings = record.path().sightings;
            const Sighting& middle = sightings[sightings.size() - 1 - record.framesUnseen() / 2];
            doubts_.push_back(doubtAt(Doubt::Kind::gap, middle, 1, record.id()));
        }
        record.see(track, evidence, weight);
        if (track.verdict) applyVerdict(track, record, finalUntil);
    } else {
        entry->second.miss(track, frame.time);
    }

    TrackRecord& record = entry->second;
    if (record.id() != track.id) {
        if (record.id() != 0) renamed_[record.id()] = track.id;
        record.rename(track.id, ifNamedNow);
    }
    // A clear face on this head may be that of someone just behind. It shares the mask, and is doubtful without that.
    for (const Face& part : track.parts) {
        if (part.score > options_.levels.sure) record.takeIn(part);
        if (part.score > options_.levels.clear)
            noteNearMiss(sightingOf(part, frame.time, options_.levels.sure), 0.5, track.id);
    }
}

void TrackLog::applyVerdict(const FaceTrack& track, TrackRecord& record, double finalUntil) {
    using Person = tracking::IdentityVerdict::Person;
    auto [person, span] = track.verdict.value();
    span.after = std::max(span.after, finalUntil + kSameTime);
    record.addMixedSpan(span);
    if (person == Person::unknown) record.changePerson(span.after, record.id(), Appearance::unconfirmed);
    if (person != Person::other) return;

    const std::vector<Sighting>& sightings = record.path().sightings;
    const auto first =
        std::ranges::upper_bound(sightings.begin(), sightings.end() - 1, span.after, {}, &Sighting::time);
    Doubt identitySwitch = doubtAt(Doubt::Kind::handover, *first, 1, record.id());
    identitySwitch.otherId = track.id;
    doubts_.push_back(identitySwitch);
    record.changePerson(span.after, track.id, track.isRecognised ? appearanceIfRecognised : Appearance::first);
}

bool TrackLog::isFollowedForTooLong(const TrackRecord& record) const {
    const double seconds = record.path().end() - record.lastFound().time;
    return record.framesUnseen() >= options_.framesFollowed ||
           seconds >= options_.secondsFollowed - tracking::kTimeTolerance;
}

bool TrackLog::isAnotherThere(const TrackRecord& own, double time,
                              const std::function<bool(const Box&)>& covers) const {
    return std::ranges::any_of(records_, [&](const auto& entry) {
        const TrackRecord& other = entry.second;
        if (&other == &own || other.id() == 0) return false;
        const std::optional<Sighting> there = sightingAt(other.path(), time);
        return there && there->evidence != Evidence::followed && covers(*there);
    });
}

bool TrackLog::hasTakenAnothersPlace(const TrackRecord& record, const RecentFrames& recent) const {
    const Sighting& first = record.path().sightings.front();
    const auto frame = std::ranges::find(recent, first.time, [](const auto& entry) { return entry->time; });
    if (frame == recent.end() || frame == recent.begin() || first.score <= options_.levels.clear) return false;
    const auto isSamePlace = [&](const Box& other) { return iou(other, first) > kSamePlaceIou; };
    const auto isClose = [&](const Box& other) { return tracking::isClose(other, first); };
    return isAnotherThere(record, (*(frame - 1))->time, isSamePlace) && !isAnotherThere(record, first.time, isClose);
}

void TrackLog::extendBackwards(const FaceTrack& track, TrackRecord& record, const RecentFrames& recent) const {
    if (record.isExtendedBackwards()) return;
    const double mostSeconds = hasTakenAnothersPlace(record, recent)
                                   ? std::min(kSecondsBeforeAJumpCut, options_.secondsFollowed)
                                   : options_.secondsFollowed;
    record.extendBackwards(track, recent, mostSeconds, [&](const Box& place, double time) {
        return isAnotherThere(record, time, [&](const Box& other) { return tracking::mayHide(other, place); });
    });
}

void TrackLog::endShot(const std::vector<FaceTrack>& tracks, const RecentFrames& recent) {
    crossings_.appendUndecided(doubts_);
    crossings_.clear();
    std::vector<const FaceTrack*> closing;
    for (const FaceTrack& track : tracks) {
        if (records_.contains(track.serial)) closing.push_back(&track);
    }
    close(closing, recent);
    shotStart_.reset();
}

void TrackLog::close(const std::vector<const FaceTrack*>& tracks, const RecentFrames& recent) {
    // All stay until the last is done, since each may explain why another comes or goes.
    for (const FaceTrack* track : tracks) {
        TrackRecord& record = records_.at(track->serial);
        if (record.id() == 0) {
            giveUp(*track, record);
        } else {
            extendBackwards(*track, record, recent);
            finish(record, recent);
        }
    }
    for (const FaceTrack* track : tracks) records_.erase(track->serial);
}

void TrackLog::finish(TrackRecord& record, const RecentFrames& recent) {
    const tracking::VideoFrame& newestFrame = *recent.back();
    const bool wasCutShort = !isFollowedForTooLong(record);  // By a cut, the picture's edge or the video's end.
    const Sighting earliest = record.path().sightings.front();
    record.dropUnfoundedEnd(options_.secondsFollowed);
    const std::vector<Track> parts = record.toMask(-std::numeric_limits<double>::infinity(), options_.givenFaces);

    const auto needsNoExplaining = [&](const Sighting& place, const Box& face) {
        const auto covers = [&](const Box& other) { return containment(scaled(other, 1.3), place) > 0.7; };
        return tracking::isAtTheEdge(face, newestFrame.size) || isAnotherThere(record, place.time, covers);
    };
    const double sureness = clearest(record.path()).score > options_.levels.clear ? 1 : 0.4;
    const Sighting& start = parts.front().sightings.front();
    const Sighting& end = parts.back().sightings.back();
    if (start.time > shotStart_ && !needsNoExplaining(start, earliest))
        doubts_.push_back(doubtAt(Doubt::Kind::start, start, sureness, parts.front().id));
    if (!(wasCutShort && end.time == newestFrame.time) && !needsNoExplaining(end, end))
        doubts_.push_back(doubtAt(Doubt::Kind::end, end, sureness, parts.back().id));

    for (Track part : parts) {
        part.sightings = simplified(part.sightings, tolerance());
        finished_.push_back(std::move(part));
    }
}

void TrackLog::giveUp(const FaceTrack& tentative, const TrackRecord& record) {
    // A shot that is over at once, as in a time-lapse, gives a face no chance to come back.
    const bool hadNoChance = tentative.isSeen() && tentative.firstSeen == shotStart_ && tentative.firstSure;
    if (tentative.evidence >= kEvidenceForADoubt || hadNoChance || record.secondsSure() >= kSureSecondsForADoubt)
        noteNearMiss(clearest(record.path()), tentative.evidence / tracking::kEvidenceOfAFace);
}

void TrackLog::noteNearMiss(const Sighting& best, double sureness, int head) {
    for (auto doubt = doubts_.rbegin(); doubt != doubts_.rend(); ++doubt) {
        if (doubt->kind != Doubt::Kind::nearMiss) continue;
        if (best.time - doubt->time > kSameNearMissSeconds) break;
        if (iou(doubt->box, best) > kSameNearMissIou) return;
    }
    doubts_.push_back(doubtAt(Doubt::Kind::nearMiss, best, sureness, head));
}

std::vector<Track> TrackLog::tracksBetween(double since, double until) const {
    std::vector<Track> tracks;
    const auto take = [&](const Track& track) {
        if (track.id == 0 || track.end() < since - kSameTime || track.start() > until + kSameTime) return;
        Track part = partOf(track, since, until);
        part.sightings = simplified(part.sightings, tolerance());
        if (!part.sightings.empty()) tracks.push_back(std::move(part));
    };
    std::ranges::for_each(finished_, take);
    for (const auto& [serial, record] : records_)
        std::ranges::for_each(record.toMask(since, options_.givenFaces), take);
    return tracks;
}

std::vector<Track> TrackLog::newest() const {
    std::vector<Track> tracks;
    for (const auto& [serial, record] : records_) {
        // A live picture has no review, so a sure face is masked even before its track has an id.
        if (record.id() == 0 && record.secondsSure() == 0) continue;
        const double now = record.path().end();
        if (now - record.lastFound().time > record.secondsToFollow(options_.secondsFollowed)) continue;
        Track& track = tracks.emplace_back(record.toMask(now, options_.givenFaces).back());
        track.sightings.erase(track.sightings.begin(), track.sightings.end() - 1);
    }
    return tracks;
}

std::vector<Doubt> TrackLog::doubts(const std::function<bool(const Doubt&)>& isWanted) const {
    std::vector<Doubt> wanted;
    std::ranges::copy_if(doubts_, std::back_inserter(wanted), isWanted);
    std::vector<Doubt> undecided;
    crossings_.appendUndecided(undecided);
    std::ranges::copy_if(undecided, std::back_inserter(wanted), isWanted);
    for (Doubt& doubt : wanted) {
        for (int* id : {&doubt.id, &doubt.otherId}) {
            if (const auto own = renamed_.find(*id); own != renamed_.end()) *id = own->second;
        }
    }
    return wanted;
}

}  // namespace rankface::hiding
