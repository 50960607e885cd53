#pragma once

#include "rankface/analysis.hpp"
#include "rankface/pipeline.hpp"

namespace rankface {

/// The defaults are those with which the program hides faces. Any other may find fewer.
struct HidingOptions {
    /// Its threshold, if it has one, is the score above which a face is sure. The picture is always searched as it is,
    /// and preprocessing can only add faces.
    PipelineOptions search{.detector = {.preset = Preset::thorough}};
    /// Also finds faces that lie at any other angle than those of `search`. It needs a model with networks.
    bool turnedFaces = true;
    /// In a photo, and in a video's first frame, a face has the id that a `Pipeline` with this preset gives it.
    Preset numberedAs = Preset::balanced;
};

/// Finds the faces to hide in photos and in the frames of videos. The program, its window and the bindings all hide
/// through this class. It keeps its buffers between calls, so use one for each thread.
class RANKFACE_API Hider {
public:
    /// Throws as `Pipeline` does.
    explicit Hider(const Model& model = Model::builtIn(), const HidingOptions& options = {});
    Hider(Hider&&) noexcept;
    Hider& operator=(Hider&&) noexcept;
    ~Hider();

    /// The sure and the weak faces in a picture that stands alone, in order of id. They are not clipped.
    std::vector<Face> facesIn(const Picture& picture);
    /// The same as findings: a track for each sure face, and the doubts.
    Findings analysePhoto(const Picture& picture);

    /// Starts on a video, or goes on from `earlier` findings as `VideoAnalysis` does.
    VideoAnalysis startVideo(double frameRate, Findings earlier = {});
    /// Searches what has changed in the next frame of a video, and adds the frame to that video's analysis. Rotated
    /// faces are looked for in whatever is new in the picture, and everywhere about once a second.
    void add(const Picture& frame, VideoAnalysis& analysis);
    /// The same for a frame that is shown at this time, in seconds.
    void add(const Picture& frame, double time, VideoAnalysis& analysis);
    void add(GreyView frame, double time, VideoAnalysis& analysis);

    [[nodiscard]] HidingThresholds thresholds() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace rankface
