#pragma once

#include "rankface/detector.hpp"

namespace rankface {

namespace tracking {
class QuickTracking;
}

/// These are times, counted in frames of a thirtieth of a second, so that they mean the same at any frame rate.
struct TrackerOptions {
    /// All that has changed in the picture is searched so often. In between, only known faces and what is new are.
    /// With 1, every frame is searched whole.
    int scanInterval = 4;
    /// A lost face is still reported for so long, as `predicted`.
    int bridgedFrames = 3;
    /// A lost face that returns in its place within this time keeps its id. Later, it must be recognised to get it
    /// back.
    int rememberedFrames = 90;
};

/// Follows faces through the frames of a video: steady boxes, lasting ids, and less work than detecting anew.
/// A clear face is reported at once, and a doubtful one from its second frame on. Use one per thread.
class RANKFACE_API Tracker {
public:
    explicit Tracker(const Model& model = Model::builtIn(), const DetectorOptions& detection = {},
                     const TrackerOptions& options = {});
    /// Runs a cascade alone.
    explicit Tracker(const Classifier& classifier, const DetectorOptions& detection = {},
                     const TrackerOptions& options = {});
    /// Searches with this detector, and so with its preprocessing.
    explicit Tracker(Detector detector, const TrackerOptions& options = {});
    Tracker(Tracker&&) noexcept;
    Tracker& operator=(Tracker&&) noexcept;
    ~Tracker();

    /// The faces in the next frame, in order of id, clipped to the frame. `time` is its timestamp in seconds. Frames
    /// without one, or whose times do not rise, are taken to come 30 a second.
    std::vector<Face> update(GreyView frame, double time = 0);
    /// The same for any picture, at its own time unless another is given. The faces are not clipped, so that a mask or
    /// a crop knows the whole face.
    std::vector<Face> facesIn(const Picture& frame, std::optional<double> time = std::nullopt);

    /// Whether the last frame was the first after a cut.
    [[nodiscard]] bool isAtCut() const;

    /// Forgets all faces, as is right after a seek. Cuts and changes of size are noticed without it.
    void reset();
    /// The same for a new video, whose ids start at 1.
    void restart();

    /// The detector that it searches with. Using it for other pictures does not disturb the tracking.
    [[nodiscard]] Detector& detector() { return detector_; }
    [[nodiscard]] const Detector& detector() const { return detector_; }

private:
    Detector detector_;
    TrackerOptions options_;
    std::unique_ptr<tracking::QuickTracking> tracks_;
};

}  // namespace rankface
