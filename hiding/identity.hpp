#pragma once

#include "detector/faces/embedding.hpp"
#include "hiding/dissolves.hpp"
#include "hiding/motion.hpp"

namespace rankface::hiding {

/// The fine detail of a face. Without the broad shading, which all faces share, it tells two people apart in most
/// cases, though it knows the same person again only in about the same pose.
struct FaceDetail {
    static constexpr int kRim = 3;  ///< By how far two are shifted against each other, to find the best fit.
    static constexpr int kSide = Appearance::kSide + 2 * kRim;

    FaceDetail(KeptFrame& frame, const Box& place);

    /// A correlation, from −1 to 1.
    [[nodiscard]] double correlation(const FaceDetail& other) const;

    double time;
    Box box;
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
    struct Sight {
        KeptFrame& frame;
        Face face;
        bool isClear = true;  ///< It is sure, and no other face is in the way.
        GreyView pixels{};    ///< The whole frame, if the face is good enough to be described.
    };
    /// Takes a frame in which the face was found. Returns a span once the face has been unlike itself for long enough
    /// to be someone else's.
    std::optional<MixedSpan> see(const Sight& sight, const std::optional<Dissolve>& dissolve);
    /// Set while the face is unlike itself, and it is not settled whose it is.
    [[nodiscard]] std::optional<double> doubtedAfter() const {
        return doubt_ ? std::optional(doubt_->span.after) : std::nullopt;
    }
    /// For a track that ends: a span if the face was more likely someone else's by then.
    [[nodiscard]] std::optional<MixedSpan> atEnd() const;

private:
    struct Suspicion {
        std::vector<FaceDetail> before;  ///< The face before the change. A match with any of them clears the suspicion.
        MixedSpan span;
        double noticed = 0;
        bool gradual = true;
        int unlikeFrames = 0;
        bool inADissolve = false;
        std::optional<double> similarity{};  ///< Of its latest embedding to those from before.

        [[nodiscard]] bool holds() const;
    };

    struct TimedEmbedding {
        Embedding embedding;
        double time;
    };

    [[nodiscard]] std::optional<Suspicion> suspect(KeptFrame& frame, const FaceDetail& detail,
                                                   const std::optional<Dissolve>& dissolve) const;
    /// An embedding from within a dissolve is a blend of two people, and would make either pass for the other.
    void forgetBlends(const Dissolve& dissolve);
    void compareEmbeddings(const Sight& sight);

    std::vector<TimedEmbedding> embeddings_;  ///< The first, and the latest few.
    double lastEmbedded_ = 0;
    int framesToNextEmbedding_ = 0;
    std::optional<FaceDetail> last_;
    std::deque<FaceDetail> history_;  ///< Samples, the latest first.
    std::optional<FaceDetail> clearest_;
    double clearestScore_ = 0;
    std::optional<Suspicion> doubt_;
};

}  // namespace rankface::hiding
