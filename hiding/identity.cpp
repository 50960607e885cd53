#include "hiding/identity.hpp"

#include <tuple>

#include "base/arithmetic.hpp"

namespace rankface::hiding {
namespace {

/// About 1 pair in 100 of different people is more alike, and most faces stay so for ten frames.
constexpr double kSameCorrelation = 0.55;
/// For a change that comes gradually, where a face that only moves or turns must not be taken for another.
constexpr double kOtherCorrelation = 0.45;
/// A head that has turned away needs some frames to come back to a pose that is known.
constexpr int kFramesOfPatience = 12;
/// Most gradual changes are only a head that turns or a hand that passes.
constexpr int kFramesOfPatienceIfGradual = 30;
constexpr int kFramesOfPatienceAtTheEnd = 3;
constexpr int kFramesBetweenLooks = 12;  ///< Between the samples that show a gradual change.
constexpr int kFramesBetweenEmbeddings = 6;
constexpr int kMostEmbeddings = 8;
// Levels of the similarity of embeddings. About 1 pair in 40 of different people is above the first, and 1 pair in 100
// of the same person is below the second.
constexpr double kSameAfterABreak = 0.6;
constexpr double kSurelyOther = 0.3;
/// A face whose detail has changed is still the same person's above this, as when the head only leans.
constexpr double kSurelySame = 0.9;
constexpr int kFramesOfHistory = 2 * kDissolveLengths.back();
/// With some of the hair and the outline, a face stays like itself through more of a turn.
constexpr double kWiderView = 1.25;

using Plane = std::array<int, std::size_t{FaceDetail::kSide} * FaceDetail::kSide>;

/// Sums of five neighbours along each row, with rows and columns exchanged.
Plane summedAndTransposed(const Plane& plane) {
    constexpr int kLength = FaceDetail::kSide;
    Plane sums{};
    for (int y = 0; y < kLength; ++y) {
        for (int x = 0; x < kLength; ++x) {
            for (int tap = x - 2; tap <= x + 2; ++tap)
                sums[x * kLength + y] += plane[y * kLength + std::clamp(tap, 0, kLength - 1)];
        }
    }
    return sums;
}

}  // namespace

FaceDetail::FaceDetail(KeptFrame& frame, const Box& place) : time(frame.time), box(place) {
    frame.extract(box.centreX(), box.centreY(), kWiderView * Appearance::stepFor(box), {pixels.data(), kSide, kSide});
    Plane shading{};
    std::ranges::copy(pixels, shading.begin());
    for (int pass = 0; pass < 4; ++pass) shading = summedAndTransposed(shading);
    for (std::size_t index = 0; index < pixels.size(); ++index)
        pixels[index] =
            static_cast<std::uint8_t>(std::clamp(128 + 2 * pixels[index] - 2 * shading[index] / 625, 0, 255));
}

double FaceDetail::correlation(const FaceDetail& other) const {
    Appearance middle;
    for (int y = 0; y < Appearance::kSide; ++y)
        std::copy_n(&other.pixels[(y + kRim) * kSide + kRim], Appearance::kSide, &middle.pixels[y * Appearance::kSide]);
    double best = -1;
    for (int y = 0; y <= 2 * kRim; ++y) {
        for (int x = 0; x <= 2 * kRim; ++x) best = std::max(best, middle.correlation(&pixels[y * kSide + x], kSide));
    }
    return best;
}

std::optional<IdentityCheck::Suspicion> IdentityCheck::suspect(KeptFrame& frame, const FaceDetail& detail,
                                                               const std::optional<Dissolve>& dissolve) const {
    if (!last_ || !clearest_) return std::nullopt;
    const auto lastBefore = [&](double time) -> const FaceDetail& {
        return *std::find_if(history_.begin(), history_.end() - 1,
                             [&](const FaceDetail& old) { return old.time <= time; });
    };
    const auto gradualSince = [&](const FaceDetail& old) {
        Suspicion suspicion{{old}, {old.time, detail.time}, detail.time};
        for (int back = countOf(history_) - 1; back >= 0 && history_[back].time < old.time; back -= kFramesBetweenLooks)
            suspicion.before.push_back(history_[back]);
        if (clearest_->time < old.time) suspicion.before.push_back(*clearest_);
        return suspicion;
    };
    if (dissolve) {
        const FaceDetail& old = lastBefore(dissolve->from);
        if (detail.correlation(old) < (dissolve->certain ? kSameCorrelation : kOtherCorrelation))
            return gradualSince(old);
    }
    const FaceDetail& last = *last_;
    // The box may have jumped on a head that has not changed.
    if (detail.correlation(last) < kSameCorrelation && detail.correlation(*clearest_) < kSameCorrelation &&
        FaceDetail(frame, last.box).correlation(last) < kSameCorrelation)
        return Suspicion{{last, *clearest_}, {last.time, std::nextafter(detail.time, 0.0)}, detail.time, false};
    // Only the face may dissolve, before a background that stays.
    for (const int length : kDissolveLengths) {
        const auto pixelsAt = [&](int back) -> const auto& {
            return back == 0 ? detail.pixels : history_[back - 1].pixels;
        };
        if (length > countOf(history_) || straightness(length, pixelsAt) < kSuspectStraightness ||
            detail.correlation(history_[length - 1]) >= kOtherCorrelation)
            continue;
        return gradualSince(history_[std::min(length * 3 / 2, countOf(history_)) - 1]);
    }
    return std::nullopt;
}

bool IdentityCheck::Suspicion::holds() const {
    // A head that was in sight all along becomes another's only if the network says so.
    const bool wasInSight = gradual && !inADissolve;
    return similarity ? *similarity < (wasInSight ? kSurelyOther : kSameAfterABreak) : !wasInSight;
}

void IdentityCheck::forgetBlends(const Dissolve& dissolve) {
    while (countOf(embeddings_) > 1 && embeddings_.back().time > dissolve.from) embeddings_.pop_back();
}

void IdentityCheck::compareEmbeddings(const Sight& sight) {
    if (--framesToNextEmbedding_ > 0 || sight.pixels.size().area() == 0 || !sight.face.landmarks) return;
    framesToNextEmbedding_ = doubt_ ? 2 : kFramesBetweenEmbeddings;
    const Embedding embedding = embeddingOf(sight.pixels, *sight.face.landmarks);
    std::optional<double> best;
    for (const TimedEmbedding& old : embeddings_)
        best = std::max(best.value_or(-1), cosineSimilarity(embedding, old.embedding));
    if (!doubt_ && best.value_or(1) < kSurelyOther)
        doubt_ = Suspicion{{}, {lastEmbedded_, sight.frame.time}, sight.frame.time};
    if (doubt_) {
        doubt_->similarity = best;
    } else if (best.value_or(1) >= kPossiblySame) {
        if (countOf(embeddings_) == kMostEmbeddings) embeddings_.erase(embeddings_.begin() + 1);
        embeddings_.push_back({embedding, sight.frame.time});
        lastEmbedded_ = sight.frame.time;
    }
}

std::optional<MixedSpan> IdentityCheck::see(const Sight& sight, const std::optional<Dissolve>& dissolve) {
    const FaceDetail detail(sight.frame, sight.face);
    const double score = sight.face.score;
    const auto isLike = [&](const FaceDetail& old) { return detail.correlation(old) >= kSameCorrelation; };
    if (!doubt_) {
        doubt_ = suspect(sight.frame, detail, dissolve);
        if (doubt_) framesToNextEmbedding_ = 0;  // A suspicion hides someone who is kept, so it is checked at once.
    } else if (std::ranges::any_of(doubt_->before, isLike)) {
        doubt_.reset();
    }
    if (doubt_ && dissolve) forgetBlends(*dissolve);
    compareEmbeddings(sight);
    if (doubt_ && doubt_->similarity.value_or(0) > kSurelySame) doubt_.reset();
    std::optional<MixedSpan> handover;
    if (doubt_) {
        if (dissolve) {
            doubt_->inADissolve = true;
            const bool explainsIt = dissolve->certain && dissolve->from < doubt_->noticed && doubt_->gradual;
            doubt_->span.after = explainsIt ? dissolve->from : std::min(doubt_->span.after, dissolve->from);
        }
        // A gradual change goes on after it has been noticed.
        if (dissolve || (doubt_->gradual && doubt_->unlikeFrames < kFramesOfPatience))
            doubt_->span.until = std::max(doubt_->span.until, dissolve ? dissolve->until : detail.time);
        const bool awaitsEmbedding = !embeddings_.empty() && !doubt_->similarity;
        const bool isLikely = (!doubt_->gradual && !awaitsEmbedding) || (dissolve && dissolve->certain);
        if (!sight.isClear || ++doubt_->unlikeFrames < (isLikely ? kFramesOfPatience : kFramesOfPatienceIfGradual))
            return std::nullopt;
        if (doubt_->holds()) {
            handover = doubt_->span;
            *this = {};
        }
        doubt_.reset();
    }
    if (!clearest_ || score > clearestScore_) {
        clearest_ = detail;
        clearestScore_ = score;
    }
    last_ = detail;
    if (history_.empty() || detail.time - history_.front().time >= kLeastSecondsBetweenSamples)
        history_.push_front(detail);
    if (countOf(history_) > kFramesOfHistory) history_.pop_back();
    return handover;
}

std::optional<MixedSpan> IdentityCheck::atEnd() const {
    return doubt_ && doubt_->unlikeFrames >= kFramesOfPatienceAtTheEnd && doubt_->holds() ? std::optional(doubt_->span)
                                                                                          : std::nullopt;
}

}  // namespace rankface::hiding
