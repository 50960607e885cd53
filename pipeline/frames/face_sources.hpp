#pragma once

// The ways in which a picture gets its faces and its masks.

#include <deque>
#include <functional>

#include "hiding/masking.hpp"
#include "imaging/reframing.hpp"
#include "media/source.hpp"
#include "pipeline/people/presence.hpp"
#include "rankface/hider.hpp"
#include "rankface/project.hpp"

namespace rankface::pipeline {

/// A picture that has been searched. Only a `FaceSource` makes one, and whatever leaves rankface is made of these.
struct MaskedPicture {
    PicturePtr picture;
    std::vector<Face> faces;  ///< Everyone in it, hidden or not.
    Masks masks;
    /// Nothing in it carries on from the picture before, as after a cut, or on each page of a photo.
    bool followsCut = false;
    Reframing reframing{};  ///< For a copy. Faces and masks are in the picture as it came.

    [[nodiscard]] Presence::Moment moment() const { return {picture->time, picture->duration, followsCut}; }
};

/// A picture in which these faces are all there is to mask.
MaskedPicture withMasksOn(PicturePtr picture, const std::vector<Face>& faces);

/// Takes the pictures of one source in order, and gives each back with its masks, perhaps some pictures later.
class FaceSource {
public:
    FaceSource() = default;
    virtual ~FaceSource() = default;
    FaceSource(const FaceSource&) = delete;
    FaceSource& operator=(const FaceSource&) = delete;

    /// Returns the pictures whose masks are now known.
    virtual std::vector<MaskedPicture> push(PicturePtr picture) = 0;
    /// Says that no more will come, and returns those that were held back.
    virtual std::vector<MaskedPicture> finish() { return {}; }
};

/// Marks what a detector finds in each picture by itself. That misses faces, and so is not fit for hiding.
class DetectedFaces final : public FaceSource {
public:
    /// On a graphics card, a few pictures of a file are searched at once, and so come back a little later. Those of
    /// any other source never wait for the next. The detector must outlive this.
    DetectedFaces(Detector& detector, media::Access access) : detector_(detector), access_(access) {}
    ~DetectedFaces() override { detector_.cancel(); }
    DetectedFaces(const DetectedFaces&) = delete;
    DetectedFaces& operator=(const DetectedFaces&) = delete;

    std::vector<MaskedPicture> push(PicturePtr picture) override;
    std::vector<MaskedPicture> finish() override { return collectAllBut(0); }

private:
    std::vector<MaskedPicture> collectAllBut(int newest);

    Detector& detector_;
    media::Access access_;
    std::deque<PicturePtr> submitted_;
};

/// Marks what a tracker follows. That is late for new faces, and so is not fit for hiding.
class TrackedFaces final : public FaceSource {
public:
    /// The tracker must outlive this.
    explicit TrackedFaces(Tracker& tracker) : tracker_(tracker) {}

    std::vector<MaskedPicture> push(PicturePtr picture) override;

private:
    Tracker& tracker_;
};

/// For sinks that want only the pictures. Nothing is searched, so each picture's mask covers all of it.
class UnsearchedFaces final : public FaceSource {
public:
    std::vector<MaskedPicture> push(PicturePtr picture) override;
};

/// Looks the masks up in a project, which must outlive it.
class ProjectFaces final : public FaceSource {
public:
    ProjectFaces(const Project& project, int source) : project_(project), source_(source) {}

    /// Throws an `Error` for a picture that the project has no record of.
    std::vector<MaskedPicture> push(PicturePtr picture) override;

private:
    const Project& project_;
    int source_;
};

/// Analyses a video for hiding as it passes, since it is read only once.
class AnalysedFaces final : public FaceSource {
public:
    enum class Delay {
        untilFinal,  ///< Each picture is held back until no later one can change its masks.
        none,        ///< For a picture that cannot wait, as in a call. A face has no mask before it is first found.
    };
    /// Finds the faces of the next frame, and adds them to the analysis.
    using AddFrame = std::function<void(const Picture&, VideoAnalysis&)>;

    AnalysedFaces(VideoAnalysis analysis, AddFrame addFrame, Delay delay, hiding::IsKept isKept);
    /// Starts a video on this hider, which must outlive it. A `frameRate` of 0 is not known.
    AnalysedFaces(Hider& hider, double frameRate, Delay delay, hiding::IsKept isKept = keepsNobody);

    std::vector<MaskedPicture> push(PicturePtr picture) override;
    std::vector<MaskedPicture> finish() override;

    /// At first, someone who comes back is a new person, since ids alone decide who is shown.
    void treatReturnsAs(VideoAnalysis::Returns returns) { analysis_.treatReturnsAs(returns); }

    /// The last picture once more, for when it has changed who is kept. It is only for `Delay::none`.
    [[nodiscard]] MaskedPicture again(PicturePtr last) const;
    /// Set by `finish`.
    [[nodiscard]] const std::optional<Findings>& findings() const { return findings_; }

private:
    static bool keepsNobody(int /*id*/) { return false; }

    [[nodiscard]] MaskedPicture maskedBy(const Findings& findings, PicturePtr picture) const;

    VideoAnalysis analysis_;
    AddFrame addFrame_;
    Delay delay_;
    hiding::IsKept isKept_;
    std::deque<PicturePtr> held_;
    std::optional<Findings> findings_;
};

}  // namespace rankface::pipeline
