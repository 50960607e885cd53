#pragma once

#include "detector/tracking/detection.hpp"
#include "detector/tracking/dissolves.hpp"
#include "detector/tracking/face_detail.hpp"
#include "detector/tracking/gallery.hpp"

namespace rankface::tracking {

/// A time in which a track's face may be either of two people's.
struct MixedSpan {
    double after = 0;  ///< The last frame in which it was the first one's.
    double until = 0;
};

/// How a doubt about who a face is has ended.
struct IdentityVerdict {
    enum class Person {
        same,     ///< From the end of the span on, it is the first person again.
        other,    ///< An identity switch.
        unknown,  ///< There was a break, and nothing good enough to compare.
    };

    Person person;
    MixedSpan span;
};

/// Makes sure that a track keeps to one person. A track follows a place, and another face can take that place: after a
/// gap, at a jump cut, or in a dissolve. The face's fine detail raises a doubt, and embeddings settle it.
class IdentityCheck {
public:
    /// Takes a frame in which the face was found. `isInPlainView` says that it is sure, and that no other face is in
    /// the way. Gives no verdict for a doubt that is cleared quickly.
    std::optional<IdentityVerdict> see(Detection& detection, bool isInPlainView,
                                       const std::optional<Dissolve>& inPicture);

    /// Set while the face is unlike itself, and it is not settled whose it is.
    [[nodiscard]] std::optional<double> doubtedAfter() const {
        return doubt_ ? std::optional(doubt_->span.after) : std::nullopt;
    }
    [[nodiscard]] const Gallery& gallery() const { return gallery_; }

private:
    struct OpenDoubt {
        std::vector<FaceDetail> before;  ///< The face before the change. A match with any of them clears the doubt.
        MixedSpan span;
        double raised = 0;
        bool gradual = true;
        bool inADissolve = false;
        bool inACertainDissolve = false;
        double secondsUnlike = 0;            ///< For how long it has been in plain view since.
        Embedding recent{};                  ///< The sum of its embeddings since, in which the older ones fade.
        std::optional<double> similarity{};  ///< Of that to the gallery.
        double quality = 0;                  ///< That of its best frame since.
    };

    [[nodiscard]] std::optional<OpenDoubt> doubtFromDetail(VideoFrame& frame, const FaceDetail& detail,
                                                           const std::optional<Dissolve>& dissolve) const;
    /// Whether the face has lately moved too far for two pictures of a dissolve to have done so together.
    [[nodiscard]] bool isOnTheMove(const Box& face) const;
    /// Now and then, adds the face's embedding to the gallery, or to the evidence about a doubt.
    void weighEmbedding(Detection& detection);
    void widenSpan(double time, const std::optional<Dissolve>& dissolve);
    /// Nothing while the doubt is to stay open.
    [[nodiscard]] std::optional<IdentityVerdict::Person> judge(const OpenDoubt& doubt,
                                                               const Detection& detection) const;
    void remember(const FaceDetail& detail, double score);

    Gallery gallery_;
    double lastRecognised_ = 0;  ///< When an embedding last agreed with the gallery.
    double nextEmbedding_ = -std::numeric_limits<double>::infinity();
    std::optional<FaceDetail> last_;
    std::deque<FaceDetail> history_;  ///< Samples, the latest first.
    std::optional<FaceDetail> clearest_;
    double clearestScore_ = 0;
    std::optional<OpenDoubt> doubt_;
};

}  // namespace rankface::tracking
