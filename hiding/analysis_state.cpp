#include "hiding/analysis_state.hpp"

#include "hiding/fingerprint.hpp"
#include "hiding/sightings.hpp"
#include "imaging/checked_view.hpp"

namespace rankface {
namespace {

constexpr double kUnmistakableAboveClear = 4.5;
/// How long a face is followed without being found. The frames bound the memory at high rates.
constexpr double kSecondsFollowed = 1.5;
constexpr int kFewestFramesFollowed = 12;
constexpr int kMostFramesFollowed = 48;
/// A face that comes back in its place after its mask has ended, but within this time, has its id again.
constexpr double kSecondsRemembered = 3;
constexpr double kSecondsBetweenWholeSearches = 0.33;

double frameRateOf(const VideoAnalysis::Options& options) {
    return options.frameRate > 0 ? options.frameRate : tracking::kUsualFrameRate;
}

hiding::TrackLog::Options logOptionsFor(const VideoAnalysis::Options& options) {
    const double clear = options.clearScore.value_or(options.sureScore);
    const double rate = frameRateOf(options);
    const auto frames =
        static_cast<int>(std::clamp<double>(kSecondsFollowed * rate, kFewestFramesFollowed, kMostFramesFollowed));
    return {.levels = {options.sureScore, clear, clear + kUnmistakableAboveClear},
            .givenFaces = options.givenFaces,
            .framesFollowed = frames,
            .secondsFollowed = std::max(kSecondsFollowed, frames / rate),
            .framesToSettle = frames / 3};
}

tracking::TrackingPolicy carefulPolicy(const VideoAnalysis::Options& options) {
    return {.levels = logOptionsFor(options).levels,
            .intervals = {.wholeFrame = kSecondsBetweenWholeSearches, .changes = 0},
            .careful = true,
            .givenFaces = options.givenFaces,
            .highestGivenId = options.highestGivenId,
            .frameRate = frameRateOf(options)};
}

/// Rounded as an unfinished project has it, so that a resumed run tracks the very same faces.
Face asLogged(Face face) {
    const Sighting stored = hiding::asStored({face, 0, face.angle});
    face = withBox(face, stored);
    face.angle = stored.angle;
    face.score = rounded(face.score, 4);
    face.predicted = false;
    face.details.reset();
    if (face.landmarks) {
        for (FacePoint& point : *face.landmarks) point = {sixteenths(point.x), sixteenths(point.y)};
    }
    return face;
}

}  // namespace

Findings completed(Findings findings) {
    findings.analysedUntil = std::numeric_limits<double>::infinity();
    std::ranges::stable_sort(findings.tracks, {},
                             [](const Track& track) { return std::pair(track.id, track.start()); });
    if (findings.tracks.empty()) findings.doubts.push_back({Doubt::Kind::noFace});
    return findings;
}

VideoAnalysis::State::State(const Options& options, Findings earlier)
    : logOptions_(logOptionsFor(options)),
      tracker_(carefulPolicy(options)),
      log_(logOptions_),
      header_(std::move(earlier)),
      found_(std::exchange(header_.foundSoFar, std::nullopt)) {
    if (found_) searchedEarlierUntil_ = header_.analysedUntil;
    // Only a file can be read again, and a camera's log would grow without end.
    if (!found_ && !header_.fingerprint.empty()) found_.emplace();
    header_.tracks.clear();
    header_.doubts.clear();
    header_.cuts.clear();
    treatReturnsAs(Returns::unconfirmed);
}

void VideoAnalysis::State::treatReturnsAs(Returns returns) {
    const bool canBeReviewed = returns == Returns::unconfirmed;
    const double secondsMasked =
        std::min(logOptions_.secondsFollowed, logOptions_.framesFollowed / tracker_.policy().frameRate);
    tracking::TrackingPolicy policy = tracker_.policy();
    policy.recognises = returns != Returns::newPerson;
    policy.keepsIdInDoubt = canBeReviewed;
    policy.secondsRemembered = canBeReviewed ? std::max(kSecondsRemembered, secondsMasked) : secondsMasked;
    tracker_.setPolicy(policy);
    log_.appearanceIfRecognised = returns == Returns::samePerson ? Appearance::confirmed : Appearance::unconfirmed;
}

std::optional<VideoAnalysis::State::SearchedFrame> VideoAnalysis::State::lastFinal() const {
    return countOf(searched_) > delay() ? std::optional(searched_.front()) : std::nullopt;
}

void VideoAnalysis::State::add(GreyView pixels, double time, const Searcher& search) {
    if (checkedView(pixels).size().area() == 0) fail<UsageError>("a frame of a video cannot be empty");
    if (searched_.empty()) {
        const bool resumes = std::isfinite(header_.analysedUntil) && std::isfinite(header_.firstFrame);
        if (resumes && time > header_.firstFrame + hiding::kSameTime)
            fail<UsageError>("to resume an analysis, add its frames from the first one, at {} s", header_.firstFrame);
        header_.firstFrame = rounded(time, 6);
        header_.size = pixels.size();
        header_.analysedUntil = -std::numeric_limits<double>::infinity();
    }
    if (!std::isfinite(time) || (!searched_.empty() && time <= searched_.back().time + hiding::kSameTime))
        fail<UsageError>("a frame at {} s cannot follow one at {} s", time,
                         searched_.empty() ? 0 : searched_.back().time);

    if (!spare_) spare_ = std::make_unique<tracking::VideoFrame>();
    spare_->borrow(pixels, time);
    const tracking::SearchPlan plan = tracker_.look(*spare_);
    if (plan.startsShot && !recent_.empty()) {
        log_.endShot(tracker_.ended(), recent_);
        recent_.clear();
        header_.cuts.push_back(rounded(time, 6));
    }
    tracker_.update(*spare_, facesOfFrame(time, plan, search));

    recent_.push_back(std::move(spare_));
    searched_.push_back({rounded(time, 6), hiding::hashOfFrame(pixels, searched_.empty() ? 0 : searched_.back().hash)});
    if (countOf(searched_) > delay() + 1) searched_.pop_front();
    const std::optional<SearchedFrame> settled = lastFinal();
    log_.add(tracker_, recent_, settled ? settled->time : -std::numeric_limits<double>::infinity());
    noteDissolve();

    recent_.back()->keep();
    if (countOf(recent_) > delay()) {
        spare_ = std::move(recent_.front());
        recent_.pop_front();
    }
}

std::vector<Face> VideoAnalysis::State::facesOfFrame(double time, const tracking::SearchPlan& plan,
                                                     const Searcher& search) {
    const double loggedTime = rounded(time, 6);
    std::vector<Face> faces;
    if (found_ && loggedTime <= searchedEarlierUntil_) {
        const auto first = std::ranges::lower_bound(*found_, loggedTime, {}, &FoundFace::time);
        const auto last = std::ranges::upper_bound(*found_, loggedTime, {}, &FoundFace::time);
        for (auto found = first; found != last; ++found) faces.push_back(found->face);
        return faces;
    }
    for (const Face& face : search(plan, tracker_.tracks())) {
        faces.push_back(asLogged(face));
        if (found_) found_->push_back({loggedTime, faces.back()});
    }
    return faces;
}

void VideoAnalysis::State::noteDissolve() {
    const std::optional<tracking::Dissolve>& dissolve = tracker_.dissolve();
    if (!dissolve || (!header_.cuts.empty() && header_.cuts.back() >= dissolve->from)) return;
    const auto hasSwitched = [](const tracking::FaceTrack& track) {
        return track.verdict && track.verdict->person == tracking::IdentityVerdict::Person::other;
    };
    if (dissolve->certain || std::ranges::any_of(tracker_.tracks(), hasSwitched))
        header_.cuts.push_back(rounded(dissolve->until, 6));
}

Findings VideoAnalysis::State::soFar(double since) const {
    Findings findings = header_;
    if (const std::optional<SearchedFrame> settled = lastFinal()) {
        findings.analysedUntil = settled->time;
        findings.pixels = settled->hash;
    }
    const double until = findings.analysedUntil;
    findings.lastFrame = until;
    findings.tracks = log_.tracksBetween(since, until);
    std::erase_if(findings.cuts, [&](double time) { return time < since || time > until; });
    // A crossing counts for all that follows it.
    findings.doubts = log_.doubts([&](const Doubt& doubt) {
        return doubt.time <= until && (doubt.time >= since || doubt.kind == Doubt::Kind::crossing);
    });
    if (found_ && since <= header_.firstFrame)
        findings.foundSoFar.emplace(found_->begin(), std::ranges::upper_bound(*found_, until, {}, &FoundFace::time));
    return findings;
}

Findings VideoAnalysis::State::newest() const {
    return {.tracks = log_.newest(),
            .doubts = log_.doubts([](const Doubt& doubt) { return doubt.kind == Doubt::Kind::crossing; })};
}

Findings VideoAnalysis::State::finish() {
    Findings findings = header_;
    if (!searched_.empty()) {
        log_.endShot(tracker_.tracks(), recent_);
        findings.lastFrame = searched_.back().time;
        findings.pixels = searched_.back().hash;
    }
    findings.tracks = log_.finished();
    findings.doubts = log_.doubts([](const Doubt& /*doubt*/) { return true; });
    return completed(std::move(findings));
}

}  // namespace rankface
