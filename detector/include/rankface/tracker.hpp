#pragma once

#include "rankface/detector.hpp"

namespace rankface {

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
    Tracker(Tracker&&) noexcept;
    Tracker& operator=(Tracker&&) noexcept;
    ~Tracker();

    /// The faces in the next frame, in order of id, clipped to the frame.
    std::vector<Face> update(GreyView frame);

    /// Forgets all faces, as is right after a seek. Cuts and changes of size are noticed without it.
    void reset();

private:
    std::unique_ptr<Search> search_;
};

}  // namespace rankface
