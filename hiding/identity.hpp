#pragma once

#include "hiding/dissolves.hpp"
#include "hiding/motion.hpp"

namespace rankface::hiding {

/// The fine detail of a face. Without the broad shading, which all faces share, it tells two people apart in most
/// cases, though it knows the same person again only in about the same pose.
struct FaceDetail {
    static constexpr int kRim = 3;  ///< By how far two are shifted against each other, to find the best fit.
    static constexpr int kSide = Appearance::kSide + 2 * kRim;

    FaceDetail(KeptFrame& frame, const Box& box);

    /// A correlation, from −1 to 1.
    [[nodiscard]] double likeness(const FaceDetail& other) const;

    double time;
    std::array<std::uint8_t, std::size_t{kSide} * kSide> pixels{};
};

/// A time in which a track's face may be either of two people's.
struct MixedSpan {
    double after = 0;  ///< The last frame in which it was the first one's.
    double until = 0;
};

/// Makes sure that a track keeps to one person. A track follows a place, and another face can take that place: after a
/// gap, at a jump cut, or in a dissolve.
class IdentityCheck {
public:
    /// Takes a frame in which the face was found. `isClear` says that it is sure, and that no other is in the way.
    /// Returns a span once the face has been unlike itself for long enough to be someone else's.
    std::optional<MixedSpan> see(const FaceDetail& detail, double score, bool isClear,
                                 const std::optional<Dissolve>& dissolve);
    /// Set while the face is unlike itself, and it is not settled whose it is.
    [[nodiscard]] std::optional<double> doubtedAfter() const {
        return doubt_ ? std::optional(doubt_->span.after) : std::nullopt;
    }
    /// For a track that ends: a span if the face was more likely someone else's by then.
    [[nodiscard]] std::optional<MixedSpan> atEnd() const;

private:
    struct Suspicion {
        std::vector<FaceDetail> before;  ///< Likeness to any of these ends it.
        MixedSpan span;
        double noticed = 0;
        bool gradual = true;
        int unlikeFrames = 0;
    };

    [[nodiscard]] std::optional<Suspicion> suspect(const FaceDetail& detail,
                                                   const std::optional<Dissolve>& dissolve) const;

    std::deque<FaceDetail> history_;  ///< The latest first.
    std::optional<FaceDetail> clearest_;
    double clearestScore_ = 0;
    std::optional<Suspicion> doubt_;
};

}  // namespace rankface::hiding
