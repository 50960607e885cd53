#include "rankface/analysis.hpp"

#include <numeric>
#include <set>

#include "detector/faces/geometry.hpp"
#include "detector/tracking/cut_detector.hpp"
#include "hiding/crossings.hpp"
#include "hiding/fingerprint.hpp"
#include "hiding/matching.hpp"
#include "hiding/sightings.hpp"
#include "imaging/checked_view.hpp"

namespace rankface {
namespace {

using hiding::OpenTrack;
using Part = hiding::MovingBox::Part;

constexpr double kNearMissBelowSure = 0.5;
/// A near miss is one vote for a face, and a sure sighting two. This many votes in one place start a track.
constexpr int kVotesForATrack = 12;
constexpr int kVotesForADoubt = 3;
/// At a low frame rate, one frame shows for so long that a single sure detection is worth a look.
constexpr double kSureSecondsForADoubt = 0.09;
/// In pixels. A wider face starts a track only after a score half way from sure to clear, which a real one of that size
/// reaches now and then.
constexpr double kWidestFaintFace = 48;
/// Hair, ears and hands hardly ever score so far above clear. What does is a face of its own, wherever it lies.
constexpr double kUnmistakableAboveClear = 4.5;
constexpr double kLeastClarityToEmbed = 0.45;
/// In pixels. A narrower detection that is only just sure is nearly always false, so it becomes a doubtful place
/// instead of a track.
constexpr double kWidestSpeck = 16;
constexpr double kSpeckAboveSure = 0.5;

/// How long a face is followed without being found. The frames bound the memory at high rates.
constexpr double kSecondsFollowed = 1.5;
constexpr int kFewestFramesFollowed = 12;
constexpr int kMostFramesFollowed = 48;
/// A track that has no id yet is given up after so many frames without a sighting.
constexpr int kMostUnseenWhileTentative = 3;
constexpr int kMostUnseenWhileTentativeButSure = 8;
constexpr double kLongGapSeconds = 0.7;
/// A near miss at the same place within so many seconds is the same one.
constexpr double kSameNearMissSeconds = 5;
constexpr double kSamePlaceIou = 0.3;

Sighting sightingOf(const Face& face, double time, double sureScore) {
    return {face, time, face.angle, face.score, face.score > sureScore ? Evidence::sure : Evidence::weak};
}

/// `sureness` says from 0 to 1 how surely there is, or was, a face. A larger one is more easily recognised.
Doubt doubtAt(Doubt::Kind kind, const Sighting& sighting, double sureness, int id = 0) {
    const Sighting stored = hiding::asStored(sighting);
    const double mayBeBare = kind == Doubt::Kind::nearMiss ? 1 : kind == Doubt::Kind::gap ? 0.25 : 0.5;
    return {kind, stored.time, stored,
            id,   0,           rounded(std::min(sureness, 1.0) * mayBeBare * stored.w / (stored.w + 20), 2)};
}

Findings completed(Findings findings) {
    findings.analysedUntil = std::numeric_limits<double>::infinity();
    std::ranges::stable_sort(findings.tracks, {}, &Track::id);
    if (findings.tracks.empty()) findings.doubts.push_back({Doubt::Kind::noFace});
    return findings;
}

}  // namespace

Findings analysePhoto(const std::vector<Face>& faces, double sureScore) {
    Findings findings;
    std::set<int> taken;
    int lastId = 0;
    for (const Face& face : faces) lastId = std::max(lastId, face.score > sureScore ? face.id : 0);
    for (const Face& face : faces) {
        const Sighting sighting = hiding::asStored(sightingOf(face, 0, sureScore));
        if (sighting.evidence == Evidence::sure) {
            findings.tracks.push_back({face.id > 0 && taken.insert(face.id).second ? face.id : ++lastId, {sighting}});
        } else if (face.score > sureScore - kNearMissBelowSure) {
            findings.doubts.push_back(doubtAt(Doubt::Kind::nearMiss, sighting, 0.5 + (face.score - sureScore) / 2));
        }
    }
    return completed(std::move(findings));
}

class VideoAnalysis::State {
public:
    State(const Options& options, Findings earlier)
        : options_(options),
          clearScore_(options.clearScore.value_or(options.sureScore)),
          reach_(static_cast<int>(std::clamp<double>(options.frameRate > 0 ? kSecondsFollowed * options.frameRate : 0,
                                                     kFewestFramesFollowed, kMostFramesFollowed))),
          done_(std::move(earlier)),
          lastId_(options.highestGivenId) {
        for (const Track& track : done_.tracks) lastId_ = std::max(lastId_, track.id);
    }

    /// The frames to wait before a new track is followed backwards. Its sightings by then decide how far.
    [[nodiscard]] int settling() const { return reach_ / 3; }
    [[nodiscard]] int delay() const { return reach_ + settling(); }

    void add(GreyView frame, double time, const std::vector<Face>& faces) {
        const bool first = recent_.empty();
        if (!first && !(time > recent_.back()->time + hiding::kSameTime))
            fail<UsageError>("a frame at {} s cannot follow one at {} s", time, recent_.back()->time);
        const bool cut = cuts_.isCut(frame) || (!first && frame.size() != recent_.back()->size);
        if (cut) {
            endShot();
            done_.cuts.push_back(rounded(time, 6));
        }
        const bool resumes = first && std::abs(time - done_.analysedUntil) <= hiding::kSameTime;
        if (first && !resumes) {
            done_.firstFrame = rounded(time, 6);
            done_.size = frame.size();
            done_.pixels = 0;
        }
        newest_ = frame;
        keep(frame, time, resumes);
        if (resumes) return reopenTracks(faces);
        if (first || cut) shotStart_ = time;
        dissolves_.add(frame, time);

        takeFaces(faces);
        refreshAppearances();
        if (const std::optional<hiding::Dissolve>& dissolve = dissolves_.current(); dissolve && dissolve->certain)
            noteCut(*dissolve);
        endTracksWhere([&](const OpenTrack& open) {
            const int patience = open.sureCount > 0 ? kMostUnseenWhileTentativeButSure : kMostUnseenWhileTentative;
            return open.unseen >= (open.track.id != 0 ? reach_ : patience) ||
                   hiding::hasLeft(open.motion.box(), frame.size());
        });
        crossings_.update(open_, *recent_.back(), done_.doubts);
    }

    [[nodiscard]] Findings soFar(double since) const {
        Findings findings{done_.file, done_.fingerprint, done_.settings, done_.analysedUntil};
        findings.firstFrame = done_.firstFrame;
        findings.size = done_.size;
        findings.pixels = done_.pixels;
        findings.options = done_.options;
        if (countOf(searched_) > delay()) std::tie(findings.analysedUntil, findings.pixels) = searched_.front();
        const double until = findings.analysedUntil;
        findings.lastFrame = until;
        const auto take = [&](const Track& track) {
            if (track.id == 0 || track.end() < since - hiding::kSameTime || track.start() > until + hiding::kSameTime)
                return;
            Track& part = findings.tracks.emplace_back(hiding::partOf(track, since, until));
            part.sightings = hiding::simplified(part.sightings, tolerance());
            if (part.sightings.empty()) findings.tracks.pop_back();
        };
        for (const Track& track : done_.tracks) take(track);
        for (const OpenTrack& open : open_) std::ranges::for_each(open.toMask(since, options_.givenFaces), take);
        std::copy_if(done_.cuts.begin(), done_.cuts.end(), std::back_inserter(findings.cuts),
                     [&](double time) { return time >= since && time <= until; });
        findings.doubts = done_.doubts;
        crossings_.appendUndecided(findings.doubts);
        // A crossing counts for all that follows it.
        std::erase_if(findings.doubts, [&](const Doubt& doubt) {
            return doubt.time > until || (doubt.time < since && doubt.kind != Doubt::Kind::crossing);
        });
        return findings;
    }

    [[nodiscard]] Findings newest() const {
        Findings findings;
        for (const OpenTrack& open : open_) {
            // A live picture has no review, so a sure face is masked even before its track has an id.
            if ((open.track.id == 0 && open.sureCount == 0) || open.unseen > open.framesToFollow(reach_)) continue;
            findings.tracks.push_back(
                {open.track.id, {open.toMask(open.track.end(), options_.givenFaces).back().sightings.back()}});
        }
        std::ranges::copy_if(done_.doubts, std::back_inserter(findings.doubts),
                             [](const Doubt& doubt) { return doubt.kind == Doubt::Kind::crossing; });
        crossings_.appendUndecided(findings.doubts);
        return findings;
    }

    Findings finish() {
        endShot();
        if (!searched_.empty()) std::tie(done_.lastFrame, done_.pixels) = searched_.back();
        return completed(std::move(done_));
    }

private:
    [[nodiscard]] double tolerance() const { return options_.givenFaces ? 0 : hiding::kPathTolerance; }

    /// `again` says that an earlier run has searched this frame.
    void keep(GreyView frame, double time, bool again) {
        std::unique_ptr<hiding::KeptFrame> kept;
        if (countOf(recent_) > delay()) {
            kept = std::move(recent_.front());
            recent_.pop_front();
        }
        recent_.push_back(kept ? std::move(kept) : std::make_unique<hiding::KeptFrame>());
        recent_.back()->assign(frame, time);
        const std::uint64_t before = searched_.empty() ? done_.pixels : searched_.back().second;
        searched_.emplace_back(rounded(time, 6), again ? before : hiding::hashOfFrame(frame, before));
        if (countOf(searched_) > delay() + 1) searched_.pop_front();
    }

    /// Takes up the tracks that an earlier run had not ended where it stopped.
    void reopenTracks(const std::vector<Face>& faces) {
        std::erase_if(done_.tracks, [&](const Track& track) {
            if (track.end() < done_.analysedUntil - hiding::kSameTime) return false;
            OpenTrack& open = open_.emplace_back(track, *recent_.back());
            open.givenId = track.id <= options_.highestGivenId ? track.id : 0;
            // The stored box is smoothed, and lags too much to show what the face looks like.
            const Box& stored = track.sightings.back();
            const auto found = std::ranges::max_element(faces, {}, [&](const Face& face) { return iou(face, stored); });
            const bool isFound = found != faces.end() && iou(*found, stored) > kSamePlaceIou;
            open.identity.see({*recent_.back(), Face{isFound ? *found : stored}}, std::nullopt);
            return true;
        });
    }

    /// Takes each track to where it is expected in the newest frame. Returns how each stood before.
    std::vector<hiding::MovingBox> moveTracks() {
        std::vector<hiding::MovingBox> before;
        for (OpenTrack& open : open_) {
            before.push_back(open.motion);
            open.motion.follow(**(recent_.end() - 2), *recent_.back(), open.unseen == 0 ? Part::face : Part::head);
        }
        for (std::size_t index = 0; index < open_.size(); ++index) {
            if (open_[index].unseen > 0) stayBehind(open_[index], before[index]);
        }
        return before;
    }

    /// Behind someone who is in sight, the picture's motion is theirs. So a track there is moved again, by its own
    /// speed.
    void stayBehind(OpenTrack& open, const hiding::MovingBox& before) const {
        const auto front = std::find_if(open_.begin(), open_.end(), [&](const OpenTrack& other) {
            return &other != &open && other.track.id != 0 && other.unseen == 0 &&
                   hiding::mayHide(other.motion.box(), before.box());
        });
        if (front == open_.end()) return;
        open.motion = before;
        open.motion.coastBehind(front->motion);
    }

    void extendBackwards(OpenTrack& open) const {
        open.extendBackwards(recent_, reach_, [&](const Box& box, double time) {
            const auto isInFront = [&](const Track& other) {
                const std::optional<Sighting> there = other.id != 0 ? hiding::sightingAt(other, time) : std::nullopt;
                return &other != &open.track && there && there->evidence != Evidence::followed &&
                       hiding::mayHide(*there, box);
            };
            return std::any_of(open_.begin(), open_.end(),
                               [&](const OpenTrack& other) { return isInFront(other.track); });
        });
    }

    /// Carries each track into the newest frame, with its face or without, and starts a track for each other face.
    void takeFaces(const std::vector<Face>& faces) {
        const std::vector<hiding::MovingBox> before = moveTracks();
        const auto faceOf = hiding::matchFaces(open_, faces, *recent_.back(), options_);
        std::vector<bool> claimed(faces.size());
        for (std::size_t track = 0; track < faceOf.size(); ++track) {
            if (const std::optional<int> face = faceOf[track]) {
                claimed[*face] = true;
                continueTrack(open_[track], faces[*face]);
            }
        }
        for (std::size_t track = 0; track < faceOf.size(); ++track) {
            if (faceOf[track]) continue;
            if (open_[track].unseen == 0) stayBehind(open_[track], before[track]);
            open_[track].miss(recent_.back()->time);
        }
        for (std::size_t face = 0; face < faces.size(); ++face) {
            if (!claimed[face] && !mergeWithItsHead(faces[face])) startTrack(faces[face]);
        }
    }

    /// The track with an id on whose head this face lies, unless it is unmistakably one of its own.
    OpenTrack* headUnder(const Face& face) {
        if (options_.givenFaces || face.score > clearScore_ + kUnmistakableAboveClear) return nullptr;
        const auto head = std::ranges::find_if(open_, [&](const OpenTrack& open) {
            return open.track.id != 0 && open.unseen <= kMostUnseenWhileTentative && open.hasOnItsHead(face);
        });
        return head != open_.end() ? &*head : nullptr;
    }

    /// A clear face there may be that of someone just behind. It gets the head's mask, and is doubtful without that.
    bool mergeWithItsHead(const Face& face) {
        OpenTrack* head = headUnder(face);
        if (head != nullptr && face.score > options_.sureScore) head->takeIn(face);
        if (head != nullptr && face.score > clearScore_)
            noteNearMiss(sightingOf(face, recent_.back()->time, options_.sureScore), 0.5, head->track.id);
        return head != nullptr;
    }

    void continueTrack(OpenTrack& open, const Face& face) {
        const double time = recent_.back()->time;
        if (open.track.id != 0 && open.unseen > 0 && time - open.lastFound().time > kLongGapSeconds) {
            const Sighting& middle = open.track.sightings[open.track.sightings.size() - 1 - open.unseen / 2];
            done_.doubts.push_back(doubtAt(Doubt::Kind::gap, middle, 1, open.track.id));
        }
        open.see(sightingOf(face, time, options_.sureScore), hiding::wayToHead(face), options_.givenFaces,
                 options_.givenFaces || face.score > clearScore_);
        nameIfSure(open, face);
        checkIdentity(open, face);
    }

    void checkIdentity(OpenTrack& open, const Face& face) {
        if (open.givenId != 0) return;
        const auto isInTheWay = [&](const OpenTrack& other) {
            return &other != &open && other.track.id != 0 && other.unseen == 0 &&
                   hiding::isClose(other.motion.box(), face);
        };
        const bool isClear = face.score > options_.sureScore && std::ranges::none_of(open_, isInTheWay);
        const bool describes =
            isClear && face.score > clearScore_ + kUnmistakableAboveClear && clarityOf(face) > kLeastClarityToEmbed;
        if (const auto span = open.identity.see({*recent_.back(), face, isClear, describes ? newest_ : GreyView()},
                                                dissolves_.current()))
            switchIdentity(open, *span);
    }

    void switchIdentity(OpenTrack& open, hiding::MixedSpan span) {
        if (countOf(searched_) > delay())
            span.after = std::max(span.after, searched_.front().first + hiding::kSameTime);
        if (open.prolongIdentitySwitch(span)) return;
        const auto isOwn = [&](const Sighting& sighting) {
            return sighting.evidence == Evidence::sure && sighting.time <= span.after;
        };
        if (std::ranges::none_of(open.track.sightings, isOwn))
            return;  // No other person has been seen with whom the face could be confused.
        const auto first = std::ranges::upper_bound(open.track.sightings, span.after, {}, &Sighting::time);
        if (first == open.track.sightings.end()) return;
        const int newId = ++lastId_;
        Doubt identitySwitch = doubtAt(Doubt::Kind::handover, *first, 1, open.track.id);
        identitySwitch.otherId = newId;
        done_.doubts.push_back(identitySwitch);
        open.switchIdentity(span, newId);
        if (const std::optional<hiding::Dissolve>& dissolve = dissolves_.current()) noteCut(*dissolve);
    }

    /// The tracks go on through a dissolve, since both its pictures show faces, but not as the same people.
    void noteCut(const hiding::Dissolve& dissolve) {
        if (done_.cuts.empty() || done_.cuts.back() < dissolve.from) done_.cuts.push_back(rounded(dissolve.until, 6));
    }

    void startTrack(const Face& face) {
        OpenTrack& open = open_.emplace_back(sightingOf(face, recent_.back()->time, options_.sureScore),
                                             hiding::wayToHead(face), *recent_.back());
        open.givenId = options_.givenFaces ? face.id : 0;
        nameIfSure(open, face);
        checkIdentity(open, face);
    }

    void nameIfSure(OpenTrack& open, const Face& face) {
        if (open.track.id != 0) return;
        if (face.w < kWidestSpeck && face.score < options_.sureScore + kSpeckAboveSure) return;
        open.votes += face.score > options_.sureScore                        ? 2
                      : face.score > options_.sureScore - kNearMissBelowSure ? 1
                                                                             : 0;
        const bool isElected =
            open.votes >= kVotesForATrack &&
            (face.w <= kWidestFaintFace || face.score > std::midpoint(options_.sureScore, clearScore_));
        if ((face.score <= clearScore_ && !isElected) || mergeWithItsHead(face)) return;
        const bool ownIdIsFree = open.givenId > 0 && !madeIds_.contains(open.givenId);
        open.track.id = ownIdIsFree ? open.givenId : *madeIds_.insert(lastId_ + 1).first;
        lastId_ = std::max(lastId_, open.track.id);
    }

    void refreshAppearances() {
        for (OpenTrack& open : open_) {
            const auto isNear = [&](const OpenTrack& other) {
                return &other != &open && other.track.id != 0 && hiding::mayHide(other.motion.box(), open.motion.box());
            };
            if (open.unseen == 0 && std::none_of(open_.begin(), open_.end(), isNear))
                open.appearance = {*recent_.back(), open.motion.box()};
        }
    }

    void endShot() {
        crossings_.appendUndecided(done_.doubts);
        crossings_.clear();
        endTracksWhere([](const OpenTrack& /*open*/) { return true; });
        recent_.clear();
        dissolves_ = {};
    }

    /// Also follows back in time the tracks that have settled.
    void endTracksWhere(const std::function<bool(const OpenTrack&)>& ends) {
        for (OpenTrack& open : open_) {
            if (open.track.id != 0 && !open.extendedBackwards && (open.age > settling() || ends(open)))
                extendBackwards(open);
        }
        const auto ended = std::stable_partition(open_.begin(), open_.end(), std::not_fn(ends));
        for (auto open = ended; open != open_.end(); ++open) {
            if (open->track.id != 0) {
                endTrack(*open);
            } else {
                endTentativeTrack(*open);
            }
        }
        open_.erase(ended, open_.end());
    }

    void endTrack(OpenTrack& open) {
        const bool wasLive = open.unseen < reach_;  // If so, a cut, the picture's edge or the video's end ended it.
        open.dropUnfoundedEnd(reach_);
        if (const std::optional<hiding::MixedSpan> span = open.identity.atEnd()) {
            switchIdentity(open, *span);
            open.identity = {};
        }
        std::vector<Track> parts = open.toMask(-std::numeric_limits<double>::infinity(), options_.givenFaces);
        const Track& first = parts.front();
        const Track& last = parts.back();
        const double sureness = hiding::clearest(open.track).score > clearScore_ ? 1 : 0.4;
        if (!open.startsAtABoundary && first.start() > shotStart_ && !isBehindAnother(first.sightings.front(), open))
            done_.doubts.push_back(doubtAt(Doubt::Kind::start, first.sightings.front(), sureness, first.id));
        if (!(wasLive && last.end() == recent_.back()->time) &&
            !hiding::isAtTheEdge(last.sightings.back(), recent_.back()->size) &&
            !isBehindAnother(last.sightings.back(), open))
            done_.doubts.push_back(doubtAt(Doubt::Kind::end, last.sightings.back(), sureness, last.id));
        for (const Track& part : parts)
            done_.tracks.push_back({part.id, hiding::simplified(part.sightings, tolerance())});
    }

    /// Whether a face comes or goes here because someone else's head is in the way.
    [[nodiscard]] bool isBehindAnother(const Sighting& place, const OpenTrack& own) const {
        const auto covers = [&](const Track& other) {
            const std::optional<Sighting> there = other.id != 0 ? hiding::sightingAt(other, place.time) : std::nullopt;
            return &other != &own.track && there && there->evidence != Evidence::followed &&
                   containment(scaled(*there, 1.3), place) > 0.7;
        };
        return std::ranges::any_of(open_, covers, &OpenTrack::track);
    }

    void endTentativeTrack(const OpenTrack& open) {
        // A shot that is over at once, as in a time-lapse, gives a face no chance to come back.
        const bool hadNoChance = open.unseen == 0 && open.track.start() == shotStart_ && open.sureCount > 0;
        const bool showedForLong =
            options_.frameRate > 0 && open.sureCount / options_.frameRate >= kSureSecondsForADoubt;
        if (open.votes >= kVotesForADoubt || hadNoChance || showedForLong)
            noteNearMiss(hiding::clearest(open.track), 1.0 * open.votes / kVotesForATrack);
    }

    /// `head` is the person on whose head it lies, or 0.
    void noteNearMiss(const Sighting& best, double sureness, int head = 0) {
        for (auto doubt = done_.doubts.rbegin(); doubt != done_.doubts.rend(); ++doubt) {
            if (doubt->kind != Doubt::Kind::nearMiss) continue;
            if (best.time - doubt->time > kSameNearMissSeconds) break;
            if (iou(doubt->box, best) > kSamePlaceIou) return;
        }
        done_.doubts.push_back(doubtAt(Doubt::Kind::nearMiss, best, sureness, head));
    }

    Options options_;
    double clearScore_;
    GreyView newest_;  ///< Valid during `add`.
    int reach_;
    Findings done_;
    int lastId_;
    std::set<int> madeIds_;  ///< The ids that were invented here, and did not come with a face.
    std::vector<OpenTrack> open_;
    hiding::RecentFrames recent_;
    /// The time of each frame that is not final and of the one before them, with the hash of all up to it. A cut does
    /// not clear it.
    std::deque<std::pair<double, std::uint64_t>> searched_;
    double shotStart_ = 0;
    CutDetector cuts_;
    hiding::DissolveDetector dissolves_;
    hiding::Crossings crossings_;
};

VideoAnalysis::VideoAnalysis(const Options& options, Findings earlier)
    : state_(std::make_unique<State>(options, std::move(earlier))) {}
VideoAnalysis::VideoAnalysis(VideoAnalysis&&) noexcept = default;
VideoAnalysis& VideoAnalysis::operator=(VideoAnalysis&&) noexcept = default;
VideoAnalysis::~VideoAnalysis() = default;

void VideoAnalysis::add(GreyView frame, double time, const std::vector<Face>& faces) {
    if (checkedView(frame).size().area() == 0) fail<UsageError>("a frame of a video cannot be empty");
    for (const Face& face : faces) checkFace(face);
    state_->add(frame, time, faces);
}

int VideoAnalysis::delay() const {
    return state_->delay();
}

Findings VideoAnalysis::soFar(double since) const {
    return state_->soFar(since);
}

Findings VideoAnalysis::newest() const {
    return state_->newest();
}

Findings VideoAnalysis::finish() {
    return state_->finish();
}

}  // namespace rankface
