#pragma once

#include "rankface/detector.hpp"

namespace rankface {

class FaceTracker;

struct TrackerOptions {
    /// Every so many frames the whole picture is scanned; in between, only the surroundings of known faces.
    int scanInterval = 4;
    /// A lost face is still reported for so many frames, where it was last seen.
    int bridgedFrames = 3;
    /// A lost face that returns within so many frames keeps its id.
    int rememberedFrames = 30;
};

/// Follows faces through the frames of a video: steady boxes, lasting ids, and less work than detecting anew.
/// A face is reported from its second frame on, except at the start and after a cut. Use one per thread.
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

    /// The faces in the next frame, in order of id, clipped to the frame.
    std::vector<Face> update(GreyView frame);
    /// The same for any picture. The faces are not clipped, so that a mask or a crop knows the whole face.
    std::vector<Face> facesIn(const Picture& frame);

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
    std::unique_ptr<FaceTracker> tracks_;
};

}  // namespace rankface
