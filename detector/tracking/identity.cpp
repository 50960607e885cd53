#include "detector/tracking/identity.hpp"

#include <numeric>

#include "base/arithmetic.hpp"

namespace rankface::tracking {
namespace {

// Levels of the correlation of fine detail.

/// About 1 pair in 100 of different people is more alike, and most faces stay so for a third of a second.
constexpr double kSameDetail = 0.55;
/// For a change that comes gradually, where a face that only moves or turns must not be taken for another.
constexpr double kOtherDetail = 0.45;

// Levels of the similarity of embeddings. docs/model-card.md gives their error rates.

/// Even in a dissolve, a face above this is still the first person's.
constexpr double kSurelySame = 0.9;
constexpr double kSameAfterABreak = 0.72;
/// Each further embedding is another chance for a lookalike to pass, so the bar rises to this while a doubt lasts.
constexpr double kSameAfterALongDoubt = 0.8;
constexpr double kOtherAfterADissolve = 0.6;
constexpr double kSurelyOther = 0.3;

// For how long a face must be unlike itself before there is a verdict.

/// A head that has turned away needs a moment to come back to a pose that is known.
constexpr double kSecondsOfPatience = 0.4;
/// Most gradual changes are only a head that turns or a hand that passes.
constexpr double kSecondsOfPatienceIfGradual = 1;
constexpr double kSecondsUntilUnknown = 3;

// A new track needs a gallery soon. After that, embeddings only watch for a change that the detail has missed.
constexpr double kSecondsBetweenFirstEmbeddings = 0.3;
constexpr double kSecondsBetweenEmbeddings = 0.6;
constexpr double kSecondsBetweenEmbeddingsInDoubt = 0.065;
constexpr int kSamplesOfHistory = 2 * kDissolveLengths.back();
constexpr int kSamplesBetweenLooks = 12;
constexpr float kFadeOfAnEmbedding = 0.75F;
// A face is on the move when it has come so many widths within so many samples.
constexpr double kWidthsOfAMove = 0.6;
constexpr int kSamplesOfAMove = 16;

}  // namespace

std::optional<IdentityCheck::OpenDoubt> IdentityCheck::doubtFromDetail(VideoFrame& frame, const FaceDetail& detail,
                                                                       const std::optional<Dissolve>& dissolve) const {
    if (!last_ || !clearest_) return std::nullopt;
    const auto gradualSince = [&](const FaceDetail& old) {
        OpenDoubt doubt{.before = {old}, .span = {old.time, detail.time}, .raised = detail.time};
        for (int back = countOf(history_) - 1; back >= 0; back -= kSamplesBetweenLooks) {
            if (history_[back].time < old.time) doubt.before.push_back(history_[back]);
        }
        if (clearest_->time < old.time) doubt.before.push_back(*clearest_);
        return doubt;
    };
    if (dissolve) {
        const auto isBefore = [&](const FaceDetail& old) { return old.time <= dissolve->from; };
        const FaceDetail& old = *std::find_if(history_.begin(), history_.end() - 1, isBefore);
        if (detail.correlation(old) < (dissolve->certain ? kSameDetail : kOtherDetail)) return gradualSince(old);
    }
    // The box may have jumped on a head that has not changed, so the old box is tried too.
    const FaceDetail& last = *last_;
    if (detail.correlation(last) < kSameDetail && detail.correlation(*clearest_) < kSameDetail &&
        FaceDetail(frame, last.box).correlation(last) < kSameDetail) {
        return OpenDoubt{.before = {last, *clearest_},
                         .span = {last.time, std::nextafter(detail.time, 0.0)},
                         .raised = detail.time,
                         .gradual = false};
    }
    // Only the face may dissolve, before a background that stays.
    if (isOnTheMove(detail.box)) return std::nullopt;
    const auto pixelsAt = [&](int back) -> const auto& {
        return back == 0 ? detail.pixels : history_[back - 1].pixels;
    };
    for (const int length : kDissolveLengths) {
        if (length > countOf(history_)) break;
        if (straightness(length, pixelsAt) >= kSuspectStraightness &&
            detail.correlation(history_[length - 1]) < kOtherDetail)
            return gradualSince(history_[std::min(length * 3 / 2, countOf(history_)) - 1]);
    }
    return std::nullopt;
}

bool IdentityCheck::isOnTheMove(const Box& face) const {
    const auto isFarAway = [&](const FaceDetail& old) {
        return std::abs(centreOf(old.box) - centreOf(face)) > kWidthsOfAMove * face.w;
    };
    return std::any_of(history_.begin(), history_.begin() + std::min(countOf(history_), kSamplesOfAMove), isFarAway);
}

void IdentityCheck::weighEmbedding(Detection& detection) {
    const double time = detection.frame.time;
    if (time < nextEmbedding_ - kTimeTolerance || detection.quality() == 0) return;
    const double similarity = gallery_.empty() ? 1 : gallery_.similarity(detection.embedding());
    if (!doubt_ && similarity < kSurelyOther)
        doubt_ = OpenDoubt{.before = {}, .span = {lastRecognised_, time}, .raised = time};
    if (doubt_) {
        for (float& value : doubt_->recent) value *= kFadeOfAnEmbedding;
        addTo(doubt_->recent, detection.embedding(), detection.quality());
        doubt_->quality = std::max(doubt_->quality, detection.quality());
        if (!gallery_.empty()) doubt_->similarity = gallery_.similarity(normalised(doubt_->recent));
    } else if (similarity >= kPossiblySame) {
        gallery_.add(detection.embedding(), detection.quality(), time);
        lastRecognised_ = time;
    }
    const double usualPause =
        gallery_.size() < Gallery::kFounders ? kSecondsBetweenFirstEmbeddings : kSecondsBetweenEmbeddings;
    nextEmbedding_ = time + (doubt_ ? kSecondsBetweenEmbeddingsInDoubt : usualPause);
}

void IdentityCheck::widenSpan(double time, const std::optional<Dissolve>& dissolve) {
    OpenDoubt& doubt = doubt_.value();
    if (dissolve) {
        doubt.inADissolve = true;
        doubt.inACertainDissolve |= dissolve->certain;
        const bool explainsIt = dissolve->certain && dissolve->from < doubt.raised && doubt.gradual;
        doubt.span.after = explainsIt ? dissolve->from : std::min(doubt.span.after, dissolve->from);
        doubt.span.until = std::max(doubt.span.until, dissolve->until);
    } else if (doubt.gradual && doubt.secondsUnlike < kSecondsOfPatience) {
        doubt.span.until = time;  // A gradual change goes on after it has been noticed.
    }
}

std::optional<IdentityVerdict::Person> IdentityCheck::judge(const OpenDoubt& doubt, const Detection& detection) const {
    using enum IdentityVerdict::Person;
    const bool mayBeABlend = doubt.inADissolve || (doubt.gradual && !doubt.before.empty());
    const double lasted = shareBetween(doubt.secondsUnlike, kSecondsOfPatience, kSecondsOfPatienceIfGradual);
    const double enough = mayBeABlend ? kSurelySame : std::lerp(kSameAfterABreak, kSameAfterALongDoubt, lasted);
    if (doubt.similarity.value_or(0) > enough) return same;
    const double ofAStranger = similarityOfAStranger(std::min(doubt.quality, gallery_.quality()));

    const double patience =
        doubt.gradual && !doubt.inACertainDissolve ? kSecondsOfPatienceIfGradual : kSecondsOfPatience;
    if (doubt.secondsUnlike < patience - kTimeTolerance) return std::nullopt;
    if (doubt.inADissolve) {
        const bool isAlike = doubt.similarity.value_or(0) > kSameAfterABreak;
        if (doubt.inACertainDissolve) return isAlike ? unknown : other;
        if (isAlike) return same;
        return doubt.similarity.value_or(1) < kOtherAfterADissolve ? other : unknown;
    }
    // A head that was in sight all along becomes another's only if its embeddings say so.
    if (doubt.gradual) return doubt.similarity.value_or(1) < std::min(kSurelyOther, ofAStranger) ? other : same;
    // Without landmarks there will never be an embedding, so the detail has the last word.
    if (!detection.face.landmarks || doubt.similarity.value_or(1) < ofAStranger) return other;
    if (gallery_.empty() || doubt.secondsUnlike >= kSecondsUntilUnknown) return unknown;
    return std::nullopt;
}

void IdentityCheck::remember(const FaceDetail& detail, double score) {
    if (!clearest_ || score > clearestScore_) {
        clearest_ = detail;
        clearestScore_ = score;
    }
    last_ = detail;
    if (history_.empty() || detail.time - history_.front().time >= kLeastSecondsBetweenSamples)
        history_.push_front(detail);
    if (countOf(history_) > kSamplesOfHistory) history_.pop_back();
}

std::optional<IdentityVerdict> IdentityCheck::see(Detection& detection, bool isInPlainView,
                                                  const std::optional<Dissolve>& inPicture) {
    using Person = IdentityVerdict::Person;
    const FaceDetail detail(detection.frame, detection.face);
    // Something large that passes, or a pan, looks a little like a dissolve.
    const bool isMoving = isOnTheMove(detection.face);
    const std::optional<Dissolve> dissolve = inPicture && (inPicture->certain || !isMoving) ? inPicture : std::nullopt;
    if (!doubt_) {
        doubt_ = doubtFromDetail(detection.frame, detail, dissolve);
        if (doubt_) nextEmbedding_ = detail.time;  // A doubt hides someone who is kept, so it is looked into at once.
    }
    // An embedding from within a dissolve is a blend of two people, and would make either pass for the other.
    if (doubt_ && dissolve) gallery_.forgetAfter(dissolve->from);
    if (isInPlainView) weighEmbedding(detection);

    std::optional<IdentityVerdict> verdict;
    if (doubt_) {
        widenSpan(detail.time, dissolve);
        if (isInPlainView) doubt_->secondsUnlike += detection.frame.sincePrevious.weight();
        const auto isLike = [&](const FaceDetail& old) { return detail.correlation(old) >= kSameDetail; };
        const bool looksAsBefore = doubt_->raised < detail.time && std::ranges::any_of(doubt_->before, isLike);
        const std::optional<Person> person = looksAsBefore ? Person::same : judge(*doubt_, detection);
        if (!person) return std::nullopt;

        if (*person != Person::same) {
            verdict = {*person, doubt_->span};
            history_.clear();
            clearest_.reset();
        } else if (!doubt_->gradual && doubt_->secondsUnlike > kSecondsOfPatienceIfGradual) {
            verdict = {*person, {doubt_->span.after, detail.time}};  // Someone else may have been there meanwhile.
        }
        if (*person == Person::other) gallery_ = {};
        doubt_.reset();
    }
    remember(detail, detection.face.score);
    return verdict;
}

}  // namespace rankface::tracking
